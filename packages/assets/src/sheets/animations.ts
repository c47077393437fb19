import { unexpected } from '@tickwork/core';
import type { Entry } from '../entry';
import type { Frame } from './frames';

/** Tags and their repeats multiply frames, so a small file could otherwise ask for billions. */
const MOST_PLAYED = 100_000;
const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;
const EXTENSION = /\.(png|jpe?g|gif|webp|bmp|tga|tiff?|psd|svg|ase|aseprite)$/i;

/** Frames in the order that they play. */
export interface Animation {
  readonly frames: readonly Frame[];
  readonly once?: boolean;
}

/** As in Aseprite, each way of a ping-pong is one repeat, and the frame at a turn shows once. */
function play(range: readonly Frame[], direction: string, repeats: number): Frame[] {
  const out = direction.endsWith('reverse') ? [...range].reverse() : [...range];
  if (!direction.startsWith('pingpong')) return Array.from({ length: repeats || 1 }, () => out).flat();
  const back = [...out].reverse();
  if (repeats === 0) return [...out, ...back.slice(1, -1)];
  return [out[0], ...Array.from({ length: repeats }, (_, pass) => (pass % 2 ? back : out).slice(1)).flat()];
}

/** Aseprite's tags, by name. */
export function readTags(meta: Entry, frames: readonly Frame[]): Map<string, Animation> {
  const animations = new Map<string, Animation>();
  let played = 0;
  for (const tag of meta.children('frameTags')) {
    const name = tag.text('name');
    if (animations.has(name)) throw tag.refuse('name', 'a name that no other tag has');
    const from = tag.whole('from', undefined, 0, frames.length - 1);
    const to = tag.whole('to', undefined, from, frames.length - 1);
    const direction = tag.choice('direction', DIRECTIONS, 'forward');
    const repeats = tag.whole('repeat', 0);
    played += (to - from + 1) * (repeats || 1);
    if (played > MOST_PLAYED)
      throw meta.refuse('frameTags', `tags that play at most ${MOST_PLAYED} frames in all`);
    animations.set(name, { frames: play(frames.slice(from, to + 1), direction, repeats), once: repeats > 0 });
  }
  return animations;
}

/** Frames whose names differ only by a number at the end, such as `walk_1.png`, in the order of those numbers. */
function findSequences(frames: readonly Frame[]): [string, Animation][] {
  const sequences = new Map<string, { frame: Frame; number: number }[]>();
  for (const frame of frames) {
    const [, stem, digits] = /^(.*?[^\d\s_/-])[\s_/-]?(\d+)$/.exec(frame.name.replace(EXTENSION, '')) ?? [];
    if (!stem) continue;
    if (!sequences.has(stem)) sequences.set(stem, []);
    sequences.get(stem)!.push({ frame, number: Number(digits) });
  }
  return [...sequences]
    .filter(([, members]) => members.length > 1)
    .map(([stem, members]) => [
      stem,
      { frames: members.sort((a, b) => a.number - b.number).map(({ frame }) => frame) },
    ]);
}

/** TexturePacker's animations, listed or else found by their numbers, and each frame as a still. */
export function readNamedFrames(sheet: Entry, frames: readonly Frame[]): Map<string, Animation> {
  const byName = new Map<unknown, Frame>(frames.map((frame) => [frame.name, frame]));
  const listed = sheet.child('animations');
  const animations = new Map<string, Animation>();
  for (const name of listed.names()) {
    const members = listed.list(name).map((member) => {
      const frame = byName.get(member);
      if (!frame) throw unexpected(member, "the name of one of the sheet's frames", listed.place(name));
      return frame;
    });
    if (members.length === 0) throw listed.refuse(name, 'at least one frame');
    animations.set(name, { frames: members });
  }
  for (const frame of frames) {
    const name = [frame.name.replace(EXTENSION, ''), frame.name].find((free) => !animations.has(free));
    if (name) animations.set(name, { frames: [frame] });
  }
  if (sheet.has('animations')) return animations;
  return new Map([...findSequences(frames).filter(([stem]) => !animations.has(stem)), ...animations]);
}
