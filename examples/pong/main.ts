import { codeSection } from '../site/code';
import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';
import rules from './game?raw';

dressPage(mounted, { source });
document.querySelector('main')!.append(codeSection('The whole game', rules));
