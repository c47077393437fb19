import { isGame, parseReplay, verifyReplay } from 'tickwork';
import { mathHashes } from './math';
import { physicsHash } from './physics';
import { tileHashes } from './tiles';

/** A golden replay, with the module that exports its game. */
interface Golden {
  readonly file: string;
  readonly text: string;
  readonly exports: object;
}

function finalHash({ text, exports }: Golden): string {
  const replay = parseReplay(text);
  const game = Object.values(exports).find((value) => isGame(value) && value.id === replay.game);
  if (!game) return `its package exports no game "${replay.game}"`;
  const verdict = verifyReplay(game, replay);
  return verdict.ok ? verdict.hash : verdict.message;
}

/** What runs inside each engine. It gives JSON text, since that is all that some of them can hand back. */
export function probe(goldens: readonly Golden[]): string {
  return JSON.stringify({
    math: { ...mathHashes(), ...tileHashes(), physics: physicsHash() },
    goldens: Object.fromEntries(goldens.map((golden) => [golden.file, finalHash(golden)])),
    nativeMath: mathHashes(Math),
  });
}
