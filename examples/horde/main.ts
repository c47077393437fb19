import { dressPage } from '../site/page';
import { player } from './embed';
import source from './embed?raw';

dressPage(player, { source });
