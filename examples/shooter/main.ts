import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';
import { importOldBests } from './old-bests';

importOldBests(mounted);
dressPage(mounted, {
  source,
  sample: '# 0, 1 and 2 are enemies; a dot is empty.\n2.......2\n.1.1.1.1.\n..00000..\n',
});
