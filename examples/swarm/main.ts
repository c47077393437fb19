import { codeSection } from '../site/code';
import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';
import rules from './game?raw';
import { meter } from './meter';

mounted.use(meter(document.querySelector('#meter')!));
dressPage(mounted, { source });
document.querySelector('main')!.append(codeSection('The rules', rules));
