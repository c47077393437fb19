import {
  floor,
  InputError,
  openReplay,
  unexpected,
  type Game,
  type Replay,
  type Schema,
} from '@tickwork/core';
import { createPictureCanvas, pictureLimits, pictureSize, type PictureOptions } from './picture-canvas';
import { GifWriter } from './gif-writer';

/** Viewers slow down a GIF whose frames are shorter than a fiftieth of a second. */
const MOST_FPS = 50;
/** The palette is chosen from so many pixels, of each of so many frames. */
const SAMPLE = { pixels: 100_000, frames: 32 };

/** Which part of a replay a GIF shows, and how. */
export interface GifOptions extends PictureOptions {
  /** The first tick and the last. The defaults are the replay's own. */
  readonly from?: number;
  readonly to?: number;
  /** Frames a second, from 1 to 50. The default is 20. */
  readonly fps?: number;
  /** Seconds of play in each second of the GIF. The default is 1. */
  readonly speed?: number;
  /** False leaves out the game's own interface. */
  readonly hud?: boolean;
  /** The seat whose screen to draw. By default it is a shared one. */
  readonly seat?: number;
}

function checkTick(tick: number, first: number, last: number, path: string): void {
  if (!Number.isInteger(tick) || tick < first || tick > last)
    throw unexpected(tick, `a tick from ${first} to ${last}`, { path });
}

function samplePixels(frames: number, paint: (frame: number) => Uint8ClampedArray): Uint8Array {
  const count = Math.min(frames, SAMPLE.frames);
  const sample = new Uint32Array(count * SAMPLE.pixels);
  for (let taken = 0; taken < count; taken++) {
    const rgba = paint(Math.round((taken * (frames - 1)) / (count - 1 || 1)));
    const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
    for (let at = 0; at < SAMPLE.pixels; at++)
      sample[taken * SAMPLE.pixels + at] = pixels[floor((at * pixels.length) / SAMPLE.pixels)];
  }
  return new Uint8Array(sample.buffer);
}

/**
 * Plays a replay, and gives the bytes of a looping GIF of it. It needs the package `canvas`. The GIF has one palette
 * of 255 colours, and no shake or flash. Each frame holds only what changed, so its size follows how much moves.
 */
export async function renderGif<S extends Schema>(
  game: Game<S>,
  replay: string | Replay,
  options: GifOptions = {},
): Promise<Buffer> {
  const reader = openReplay(game, replay);
  const { from = reader.firstTick, to = reader.lastTick, fps = 20, speed = 1, hud, seat } = options;
  checkTick(from, reader.firstTick, reader.lastTick, 'from');
  checkTick(to, from, reader.lastTick, 'to');
  if (!(fps >= 1 && fps <= MOST_FPS))
    throw unexpected(fps, `from 1 to ${MOST_FPS} frames a second`, { path: 'fps' });
  if (!(speed > 0 && speed < Infinity)) throw unexpected(speed, 'a number above 0', { path: 'speed' });

  const size = pictureSize(game, options);
  const ticksPerFrame = (game.ticksPerSecond * speed) / fps;
  const frames = Math.ceil((to - from) / ticksPerFrame) + 1;
  const most = Math.min(
    pictureLimits.gifFrames,
    Math.floor(pictureLimits.gifPixels / (size.width * size.height)),
  );
  if (frames > most) {
    throw new InputError(
      `found ${frames} frames, expected at most ${most} in a GIF of ${size.width} by ${size.height}: ` +
        `end it by tick ${from + Math.floor((most - 1) * ticksPerFrame)}, or lower its size or frame rate`,
    );
  }

  const { context, renderer } = await createPictureCanvas(size, game, options);
  function paint(frame: number): Uint8ClampedArray {
    const moment = Math.min(to, from + frame * ticksPerFrame);
    const tick = Math.ceil(moment);
    if (moment < tick) {
      reader.seek(tick - 1);
      renderer.remember(reader.sim.scene({ hud, seat }));
    }
    reader.seek(tick);
    // Shake and flash change every pixel at once, which multiplies a GIF's size, and a GIF cannot be told to stop.
    renderer.draw(
      { ...reader.sim.scene({ hud, seat }), shake: 0, flash: null },
      { fraction: 1 - (tick - moment) },
    );
    return context.getImageData(0, 0, size.width, size.height).data;
  }

  const writer = new GifWriter(size, samplePixels(frames, paint));
  // A GIF counts in hundredths of a second. Rounding each frame's start keeps the whole at the right length.
  const startMs = (frame: number): number => Math.round((frame * 100) / fps) * 10;
  for (let frame = 0; frame < frames; frame++) writer.add(paint(frame), startMs(frame + 1) - startMs(frame));
  return writer.finish();
}
