import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { block, createSim, defineGame, record } from '@tickwork/core';
import { renderComparison, renderGif, renderPng } from '@tickwork/node';
import { createCanvas, loadImage } from 'canvas';
import { GifReader } from 'omggif';

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];

const game = defineGame({
  id: 'slider',
  width: 100,
  height: 20,
  art: { box: block('#f00') },
  groups: { boxes: { look: 'box', width: 10 } },
  start: (w) => void w.boxes.spawn({ x: 5, y: 10, vx: 1 }),
  update: (w) => w.boxes.move(),
  view(w, draw) {
    draw.background('#00f');
    draw.sprites(w.boxes);
  },
});

function replayOf(ticks) {
  const sim = createSim(game);
  const recording = record(sim);
  sim.skip(ticks);
  return recording.replay();
}

async function decode(png) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return {
    size: [image.width, image.height],
    at: (x, y) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)],
  };
}

/** For each frame as a viewer shows it, its delay and the columns in which the box is. */
function watch(gif) {
  const reader = new GifReader(gif);
  const pixels = new Uint8Array(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, pixels);
    const columns = [...Array(reader.width).keys()].filter((x) => pixels[(10 * reader.width + x) * 4] > 200);
    return { delay: reader.frameInfo(frame).delay, left: columns[0], width: columns.length };
  });
}

test('a PNG shows the scene at the size asked for', async () => {
  const { size, at } = await decode(await renderPng(createSim(game).scene(), { width: 300 }));
  expect([size, at(29, 30), at(30, 30)]).toEqual([[300, 60], RED, BLUE]);
});

test('a PNG shows the tick of the call, though the game steps on before it is awaited', async () => {
  const sim = createSim(game);
  const png = renderPng(sim.scene());
  sim.skip(50);
  expect((await decode(await png)).at(5, 10)).toEqual(RED);
});

test('an image file replaces a look, and a missing one is named', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tickwork art '));
  const image = createCanvas(2, 2);
  Object.assign(image.getContext('2d'), { fillStyle: '#0f0' }).fillRect(0, 0, 2, 2);
  const box = join(folder, 'ящик.png');
  writeFileSync(box, image.toBuffer());
  const scene = createSim(game).scene();
  const byUrl = await renderPng(scene, { art: { box: pathToFileURL(box).href } });
  const png = await renderPng(scene, { art: { box } }).finally(() => rmSync(folder, { recursive: true }));
  expect((await decode(png)).at(5, 10)).toEqual([0, 255, 0]);
  expect(byUrl).toEqual(png);
  await expect(renderPng(scene, { art: { box } })).rejects.toThrow(
    'ящик.png: art.box: cannot load this image',
  );
});

test('a comparison has one scene on each side', async () => {
  const later = createSim(game);
  later.skip(50);
  const { size, at } = await decode(await renderComparison(createSim(game).scene(), later.scene()));
  expect([size, at(5, 10), at(108 + 5, 10), at(108 + 55, 10)]).toEqual([[208, 20], RED, BLUE, RED]);
});

test('a GIF runs from its first tick to its last, and leaves no trail', async () => {
  const frames = watch(await renderGif(game, replayOf(60), { from: 10, to: 20 }));
  expect(frames).toEqual([10, 13, 16, 19, 20].map((left) => ({ delay: 5, left, width: 10 })));
});

test('a GIF keeps time at a rate that does not divide a second, and can be sped up', async () => {
  const frames = watch(await renderGif(game, replayOf(88), { fps: 30 }));
  expect(frames.reduce((sum, { delay }) => sum + delay, 0)).toBe(150);
  expect(watch(await renderGif(game, replayOf(60), { speed: 10 })).map(({ left }) => left)).toEqual([
    0, 30, 60,
  ]);
});

test('a GIF shows the effects of events from before its first tick, decorative ones too', async () => {
  const mark = { type: 'rect', x: 5, y: 10, width: 10, height: 10, fill: '#f00', decorative: true };
  const marked = defineGame({
    ...game,
    events: { began: {} },
    effects: { began: () => ({ ticks: 10, draw: (draw) => draw.shape(mark) }) },
    start: (w) => w.emit('began'),
  });
  const sim = createSim(marked);
  const recording = record(sim);
  sim.skip(12);
  const frames = watch(await renderGif(marked, recording.replay(), { from: 6 }));
  expect(frames.map(({ width }) => width)).toEqual([10, 10, 0]);
});

test('a frame in which nothing changed is still a frame', async () => {
  expect(watch(await renderGif(game, replayOf(300), { from: 294 }))).toHaveLength(3);
});

test.each([
  [{ to: 20_001 }, 'to: found 20001, expected a tick from 0 to 20000'],
  [{ from: 9, to: 8 }, 'to: found 8'],
  [{ fps: 60 }, 'fps: found 60'],
  [{ scale: 100 }, 'scale: found 100, expected one that gives from 1 to 8192 pixels each way'],
  [{ width: NaN }, 'width: found NaN'],
  [{}, 'found 6668 frames, expected at most 3000 in a GIF of 100 by 20: end it by tick 8997'],
])('a GIF with %j is refused', async (options, message) => {
  await expect(renderGif(game, replayOf(20_000), options)).rejects.toThrow(message);
});

test.each([
  [
    Object.assign(new Error("Cannot find module 'canvas'"), { code: 'MODULE_NOT_FOUND' }),
    'npm install canvas',
  ],
  [new Error('libcairo.so.2: cannot open shared object file'), 'npm rebuild canvas'],
])(
  'without a working canvas the entry still imports, and a picture names the cure (%#)',
  async (error, cure) => {
    await jest.isolateModulesAsync(async () => {
      jest.doMock('canvas', () => {
        throw error;
      });
      const entry = await import('@tickwork/node');
      await expect(entry.renderPng(createSim(game).scene())).rejects.toThrow(cure);
    });
    jest.dontMock('canvas');
  },
);

describe('colours', () => {
  async function middleOf(view, art = {}) {
    const painted = defineGame({ id: 'colours', width: 20, height: 20, art, view: (_, draw) => view(draw) });
    const context = createCanvas(20, 20).getContext('2d');
    context.drawImage(await loadImage(await renderPng(createSim(painted).scene())), 0, 0);
    return [...context.getImageData(10, 10, 1, 1).data.slice(0, 3)];
  }

  test.each([
    ['oklch(62.8% 0.2577 29.23)', RED],
    ['color(display-p3 1 0 0)', RED],
    ['hwb(240 0% 0%)', BLUE],
    [' RGB(0 0 255 / 100%) ', BLUE],
    ['rgb(255 0 0 / 20%)', [51, 0, 0]],
    ['color-mix(in srgb, red 20%, blue)', [51, 0, 204]],
  ])('%s is painted as a fill, a stroke, a gradient and a look', async (fill, expected) => {
    const stops = [0, 1].map((offset) => [offset, fill]);
    for (const options of [
      { fill },
      { stroke: fill, lineWidth: 12 },
      { fill: { linear: [-9, 0, 9, 0], stops } },
    ])
      expect(await middleOf((draw) => draw.rect(10, 10, 8, 8, options))).toEqual(expected);
    expect(await middleOf((draw) => draw.picture('box', 10, 10), { box: block(fill) })).toEqual(expected);
  });

  test.each(['redd', 'fff', '', 'red blue', 'rgb(NaN, 0, 0)', 'rgb(0 0 0 / var(--a))'])(
    '"%s" is refused',
    async (fill) => {
      await expect(middleOf((draw) => draw.rect(10, 10, 8, 8, { fill }))).rejects.toThrow(
        `"${fill}", expected a CSS colour`,
      );
    },
  );
});
