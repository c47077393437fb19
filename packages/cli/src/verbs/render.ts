import { inFile, InputError, openReplay, unexpected, versionDifference } from '@tickwork/core';
import { renderGif, renderPng } from '@tickwork/node';
import { readArt } from '../art';
import { isMapFile, isSheetFile, publicDirOf } from '../asset-files';
import { checkOutput, extensionOf, readReplay, writeOutput } from '../files';
import { gameOf } from '../games';
import type { Outcome } from '../outcome';
import { warn } from '../terminal';
import { renderMap, type RenderMapOptions } from './render-map';

interface RenderOptions extends RenderMapOptions {
  readonly game?: string;
  readonly from?: number;
  readonly fps?: number;
  readonly speed?: number;
  readonly hud: boolean;
  readonly seat?: number;
  readonly art?: string;
}

export async function render(file: string, options: RenderOptions): Promise<Outcome> {
  if (isMapFile(file)) return renderMap(file, options);
  if (isSheetFile(file))
    throw new InputError('found a sprite sheet, expected a replay or a map: tickwork import reads a sheet', {
      file,
    });
  if ((options.level ?? options.root) !== undefined)
    throw new InputError('--level and --root are for a map, but this is not one', { file });
  const { out, fps, speed, width, hud, seat } = options;
  const format = extensionOf(out).slice(1);
  if (format !== 'png' && format !== 'gif')
    throw unexpected(out, 'a name that ends in .png or .gif', { path: '--out' });
  if (format === 'png' && (options.from ?? fps ?? speed) !== undefined)
    throw new InputError('--from, --fps and --speed are for a GIF, but --out names a PNG');
  const art = await readArt(options.art);
  await checkOutput(out, [file, ...Object.values(art ?? {}).map(({ image }) => image)]);
  const replay = await readReplay(file);
  const game = await gameOf(replay, file, options.game);
  const { players = 1 } = game;
  if (seat !== undefined && seat >= players)
    throw unexpected(seat, `a seat of ${game.id}, from 0 to ${players - 1}`, { path: '--seat' });
  const reader = inFile(file, () => openReplay(game, replay));
  const { firstTick, lastTick } = reader;
  const { tick = lastTick, from = firstTick } = options;
  if (tick < firstTick || tick > lastTick)
    throw unexpected(tick, `a tick of the replay, from ${firstTick} to ${lastTick}`, { path: '--tick' });
  if (from < firstTick || from > tick)
    throw unexpected(from, `a tick from ${firstTick} to ${tick}`, { path: '--from' });

  if (format === 'png') inFile(file, () => reader.seek(tick));
  const publicDir = options.game && publicDirOf(options.game);
  const picture =
    format === 'png'
      ? await renderPng(reader.sim.scene({ hud, seat }), { width, art, publicDir })
      : await renderGif(game, replay, { from, to: tick, fps, speed, width, hud, seat, art, publicDir });
  await writeOutput(out, picture);

  const versions = versionDifference(game, replay);
  if (versions) warn(`${file} was ${versions}, so it may have played otherwise`);
  return {
    lines: [`Wrote ${out}: ${game.id}, ${format === 'png' ? `tick ${tick}` : `ticks ${from} to ${tick}`}`],
    json: { game: game.id, out, format, ...(format === 'gif' && { from }), tick, bytes: picture.length },
  };
}
