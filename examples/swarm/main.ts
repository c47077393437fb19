import { codeSection } from '../site/code';
import { dressPage } from '../site/page';
import { player } from './embed';
import source from './embed?raw';
import rules from './game?raw';
import { meter } from './meter';

player.use(meter(document.querySelector('#meter')!));
dressPage(player, { source });
document.querySelector('main')!.append(codeSection('The rules', rules));
