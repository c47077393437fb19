import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';

const sample = `# width height startX startY. 0 is grass, 1 rock, 2 road and 3 a waypoint.
10 6 0 1
1000000001
3222222300
0000100200
0032222300
0020000001
0032222223
wave 8 plain
wave 6 fast, 4 flying
wave 4 armoured, 1 boss health=50%
`;

/** A world has rows of digits, and a tower file has prices and the like. */
function likelyKind(text: string): string {
  const hasRows = /^[ \t]*(\d[ \t]*){3}/m.test(text);
  return !hasRows && /=|price|damage/i.test(text) ? 'towers' : 'world';
}

dressPage(mounted, { source, sample, likelyKind });
