import { frameAt, lookTicks } from '@tickwork/core';
import { isSheet, readSheet } from '../src/sheets';
import { png } from './map-files';

const cell = (index, more = {}) => ({ frame: { x: index * 8, y: 0, w: 8, h: 8 }, ...more });
const aseprite = (meta = {}, durations = [100, 100, 100, 100]) => ({
  frames: durations.map((duration, index) => cell(index, { filename: `newt ${index}.aseprite`, duration })),
  meta: { image: 'art/newt.png', size: { w: 32, h: 8 }, scale: '1', ...meta },
});
const tagged = (tag) => aseprite({ frameTags: [{ name: 'swim', from: 1, to: 3, ...tag }] });
const packed = (frames, more = {}, meta = {}) => ({ frames, ...more, meta: { image: 'all.png', ...meta } });
const order = (look) => look.image.boxes.map(({ x }) => x / 8).join('');

test('an Aseprite sheet with no tag is one pixelated look, named after its image', () => {
  const { newt, ...others } = readSheet(aseprite(), { src: (path) => `/${path}` });
  expect(others).toEqual({});
  expect(newt).toMatchObject({
    width: 8,
    ticksPerFrame: 6,
    image: { src: '/art/newt.png', pixelated: true },
  });
  expect(order(newt)).toBe('0123');
});

test('frames must lie in the real image, whatever size the sheet notes', () => {
  expect(() => readSheet(aseprite(), { read: () => png(24, 8) })).toThrow(/frames\[3\].*which is 24 by 8/);
  expect(order(readSheet(aseprite({ size: { w: 8, h: 8 } }), { read: () => png(32, 8) }).newt)).toBe('0123');
});

test('a hash, with its keys in any order, gives the same looks as an array', () => {
  const sheet = tagged({});
  const frames = Object.fromEntries(
    sheet.frames.map(({ filename, ...frame }) => [filename, frame]).reverse(),
  );
  expect(readSheet({ ...sheet, frames })).toEqual(readSheet(sheet));
});

test.each([
  ['forward', undefined, '123'],
  ['reverse', undefined, '321'],
  ['pingpong', undefined, '1232'],
  ['pingpong_reverse', undefined, '3212'],
  ['forward', '2', '123123'],
  ['pingpong', '1', '123'],
  ['pingpong', '3', '1232123'],
])('a tag that goes %s with repeat %s plays %s', (direction, repeat, played) => {
  const { swim } = readSheet(tagged({ direction, repeat }));
  expect([order(swim), swim.once ?? false]).toEqual([played, repeat !== undefined]);
});

test("each frame lasts its own duration, at the game's rate, and a loop does not drift", () => {
  const { newt } = readSheet(aseprite({}, [50, 125, 25]), { ticksPerSecond: 20 });
  expect([newt.durations, lookTicks(newt)]).toEqual([[1, 2.5, 0.5], 4]);
  expect([0, 1, 3, 3.5, 4, 4001].map((age) => frameAt(newt, 3, age))).toEqual([0, 1, 1, 2, 0, 1]);
  expect([-1, 99].map((age) => frameAt({ ...newt, once: true }, 3, age))).toEqual([0, 2]);
});

test("a slice's pivot is the anchor, and frames are laid pivot on pivot", () => {
  const key = (frame, x) => ({ frame, bounds: { x: 1, y: 2, w: 4, h: 4 }, pivot: { x, y: 6 } });
  const { newt } = readSheet(aseprite({ slices: [{ keys: [{}] }, { keys: [key(0, 1), key(3, 3)] }] }));
  expect(newt).toMatchObject({ width: 10, height: 8, anchor: { x: 0.4, y: 1 } });
  expect(newt.image.boxes.map(({ into }) => into[0])).toEqual([2, 2, 2, 0]);
});

test('a trimmed, rotated frame keeps its place in its whole size, divided by the scale', () => {
  const frame = {
    frame: { x: 2, y: 4, w: 6, h: 10 },
    rotated: true,
    spriteSourceSize: { x: 4, y: 2, w: 6, h: 10 },
    sourceSize: { w: 16, h: 20 },
    pivot: { x: 0.25, y: 1 },
  };
  expect(readSheet(packed({ 'oar.png': frame }, {}, { scale: '2', size: { w: 12, h: 10 } }))).toEqual({
    oar: {
      width: 8,
      height: 10,
      anchor: { x: 0.25, y: 1 },
      frames: [[]],
      image: {
        src: 'all.png',
        boxes: [{ x: 2, y: 4, width: 6, height: 10, rotated: true, into: [2, 1, 3, 5] }],
      },
    },
  });
});

test("TexturePacker's animations are those listed, or else frames that are numbered", () => {
  const frames = {
    'row_10.png': cell(0),
    'row_9.png': cell(1),
    'dock2.png': cell(2),
    ['__proto__']: cell(3),
  };
  const found = readSheet(packed(frames));
  expect([Object.keys(found), order(found.row)]).toEqual([
    ['row', 'row_10', 'row_9', 'dock2', '__proto__'],
    '10',
  ]);
  const listed = readSheet(packed(frames, { animations: { dock2: ['dock2.png', 'row_10.png'] } }));
  expect([order(listed.dock2), order(listed['dock2.png']), listed.row]).toEqual(['20', '2', undefined]);
});

test.each([
  [tagged({ to: 4 }), 'meta.frameTags[0].to: found 4, expected a whole number from 1 to 3'],
  [tagged({ direction: 'up' }), 'meta.frameTags[0].direction: found "up"'],
  [tagged({ repeat: '65535' }), 'expected tags that play at most 100000 frames'],
  [aseprite({ frameTags: [0, 1].map((to) => ({ name: 'a', from: 0, to })) }), 'a name that no other tag has'],
  [aseprite({ size: { w: 31, h: 8 } }), 'frames[3].frame: found an object, expected a box inside the image'],
  [aseprite({}, [100, 0]), 'frames[1].duration: found 0'],
  [aseprite({ image: undefined }), 'meta.image: found nothing'],
  [packed({ a: {} }), 'frames.a.frame.x: found nothing'],
  [packed([]), 'frames: found a list of 0, expected at least one frame'],
  [packed({ a: cell(0) }, { animations: { b: ['c'] } }), 'animations.b: found "c"'],
  [{ textures: [], meta: {} }, 'expected a sheet exported as "JSON (Hash)"'],
])('a bad value is named with its place (%#)', (json, message) => {
  expect(isSheet(json)).toBe(true);
  expect(() => readSheet(json)).toThrow(message);
});
