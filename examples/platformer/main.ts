import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';

const sample = `# X ground, = plank, @ start, L lamp
# o firefly, b beetle, m mushroom, ^ thorns
........................
........................
................o...L...
..............o...XXXXXX
..............o...XXXXXX
......ooo.........XXXXXX
......===.........XXXXXX
........................
.@.......b....m.....^^..
XXXX..XXXXXXXXXXXXXXXXXX
XXXX..XXXXXXXXXXXXXXXXXX
XXXX..XXXXXXXXXXXXXXXXXX
`;

dressPage(mounted, { source, sample });
