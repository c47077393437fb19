import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';

dressPage(mounted, { source });
// The game is as large on a phone that is upright, so the page need not ask for it to be turned.
document.querySelector('main')!.classList.remove('wide');
