import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';
import sample from './outpost.json?raw';

dressPage(mounted, { source, sample });
