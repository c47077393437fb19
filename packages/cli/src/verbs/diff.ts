import { inFile, InputError, openReplay, replaySpan, type Replay, type Scene } from '@tickwork/core';
import { diffReplay, type DiffSide } from '@tickwork/testing';
import { publicDirOf } from '../asset-files';
import { configFiles, readConfig, type ConfigOptions } from '../config';
import { checkOutput, checkPngName, readReplay, writeOutput } from '../files';
import { gameOf } from '../games';
import { EXIT, type Outcome } from '../outcome';

interface DiffOptions extends ConfigOptions {
  readonly game?: string;
  readonly against?: string;
  readonly ignore?: readonly string[];
  readonly out?: string;
}

/** Opens a replay as `diffReplay` does, so that the older of two builds plays what the newer one recorded. */
function open(replay: Replay, { game, config }: DiffSide): ReturnType<typeof openReplay> {
  return openReplay(game, { ...replay, gameVersion: Math.min(replay.gameVersion, game.version) }, { config });
}

async function writePicture(
  out: string,
  replay: Replay,
  sides: readonly DiffSide[],
  tick: number,
  publicDir: string | undefined,
): Promise<void> {
  const { renderComparison } = await import('@tickwork/node');
  const [expected, actual] = sides.map((side): Scene => {
    const reader = open(replay, side);
    reader.seek(tick);
    return reader.sim.scene();
  });
  const labels = [`expected, tick ${tick}`, `actual, tick ${tick}`] as const;
  await writeOutput(out, await renderComparison(expected, actual, { labels, publicDir }));
}

export async function diff(file: string, options: DiffOptions): Promise<Outcome> {
  const { against, ignore, out } = options;
  const changesConfig = configFiles(options).length > 0;
  if (against === undefined && !changesConfig)
    throw new InputError(
      'found nothing to compare, expected another build (--against) or config (--config, --load)',
    );
  if (out !== undefined) {
    checkPngName(out, '--out');
    await checkOutput(out, [file]);
  }
  const replay = await readReplay(file);
  const game = await gameOf(replay, file, options.game);
  const recorded = inFile(file, () => open(replay, { game })).sim.config;
  const actual = { game, config: changesConfig ? await readConfig(game, options, recorded) : undefined };
  const expected = { game: against === undefined ? game : await gameOf(replay, file, against) };

  const found = inFile(file, () => diffReplay(replay, { expected, actual, ignore }));
  if (!found) {
    const { last } = replaySpan(replay);
    return {
      lines: [`No difference up to tick ${last}, where the replay ends`],
      json: { same: true, tick: last },
    };
  }
  const lines = found.message.split('\n');
  // A side that threw has no state to draw, so the picture is of the tick before.
  const tick = found.kind === 'difference' ? found.tick : Math.max(found.tick - 1, replaySpan(replay).first);
  if (out !== undefined) {
    await writePicture(out, replay, [expected, actual], tick, options.game && publicDirOf(options.game));
    lines.push(`Wrote ${out}`);
  }
  return { exit: EXIT.checkFailed, lines, json: { same: false, ...found, out } };
}
