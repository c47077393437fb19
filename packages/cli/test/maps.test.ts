import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { refusal, useSandbox } from './sandbox';

const { createCanvas, loadImage } = createRequire(join(__dirname, '../../node/'))('canvas');
const { path, read, write, run, json } = useSandbox();

const cave = (cells = '1,2', image = 'tiles.png') =>
  `<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">
  <tileset firstgid="1" name="tiles" tilewidth="4" tileheight="4"><image source="${image}"/></tileset>
  <layer name="walls" width="2" height="1"><data encoding="csv">${cells}</data></layer>
  <objectgroup name="things"><object type="coin" visible="0"><properties>
    <property name="__proto__" type="int" value="5"/></properties></object></objectgroup></map>`;

const GAME = `import { defineGame, mapFile, mapSetting, openMap } from 'tickwork';
import { art, maps } from './cave';
export const game = defineGame({
  id: 'cave', width: 8, height: 4, art, state: { walls: '' },
  config: { map: mapSetting(maps.cave, art) },
  files: { map: mapFile('map') },
  start: (w) => void (w.state.walls = openMap(w.config.map, { solid: { layer: 'walls' } }).blocking.join()),
  bot: () => () => undefined,
});`;

beforeEach(() => {
  const context = createCanvas(8, 4).getContext('2d');
  ['#f00', '#00f'].forEach((fillStyle, tile) =>
    Object.assign(context, { fillStyle }).fillRect(4 * tile, 0, 4, 4),
  );
  mkdirSync(path('art'));
  write('art/tiles.png', context.canvas.toBuffer());
  write('art/cave.tmx', cave());
});

test('render draws a map a pixel to a pixel, and leaves empty cells clear', async () => {
  write('art/cave.tmx', cave('2,0'));
  expect(run('render', 'art/cave.tmx', '--out', 'cave.png').status).toBe(0);
  const image = await loadImage(path('cave.png'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  expect([image.width, image.height]).toEqual([8, 4]);
  expect([...context.getImageData(3, 3, 2, 1).data]).toEqual([0, 0, 255, 255, 0, 0, 0, 0]);
});

test("a game plays on an imported map, or on a player's own", () => {
  expect(json('import', 'art', '--out', 'cave.ts')).toMatchObject({ maps: ['cave'], looks: 2 });
  expect(read('cave.ts')).toMatch(
    /layer: "things" \| "walls"[^]*"coin": \{ "__proto__": number \}[^]*\["__proto__"\]: 5/,
  );
  write('game.ts', GAME);
  write('mine.tmx', cave('0,1', 'art/tiles.png'));
  const play = (...args) => run('play', './game.ts', '--ticks', '1', '--state', ...args).stdout;
  expect(play()).toContain('1,1');
  expect(play('--load', 'map=mine.tmx')).toContain('0,1');
});

test('--check fails once the source has changed, and writes nothing', () => {
  const check = () => run('import', 'art/cave.tmx', '--out', 'cave.ts', '--check').status;
  run('import', 'art/cave.tmx', '--out', 'cave.ts');
  const before = read('cave.ts');
  expect(check()).toBe(0);
  write('art/cave.tmx', cave('2,2'));
  expect([check(), read('cave.ts')]).toEqual([1, before]);
});

test('import never writes over a file of your own', () => {
  write('game.ts', GAME);
  expect(run('import', 'art', '--out', 'game.ts')).toEqual(refusal(/did not write/));
  expect(read('game.ts')).toBe(GAME);
});

test('an image in the public folder is named, and any other is carried', () => {
  write('package.json', '{}');
  run('import', 'art', '--out', 'cave.ts');
  expect(read('cave.ts')).toContain('data:image/png;name=tiles.png;base64,');
  mkdirSync(path('public'));
  write('public/my tiles.svg', '<svg/>');
  write('art/cave.tmx', cave('1,2', '../public/my tiles.svg" width="8" height="4'));
  run('import', 'art', '--out', 'cave.ts');
  expect(read('cave.ts')).toContain('= "my%20tiles.svg"');
});

test('a map names no file outside its project, even through a link, unless --root allows it', () => {
  mkdirSync(path('project'));
  write('project/package.json', '{}');
  symlinkSync(path('art'), path('project/link'), 'junction');
  const render = (image, ...args) => {
    write('project/cave.tmx', cave('1,2', image));
    return run('render', 'project/cave.tmx', '--out', 'cave.png', ...args);
  };
  for (const image of ['../art/tiles.png', '../art/none.png', 'link/tiles.png'])
    expect(render(image)).toEqual(refusal(/line 2.*is outside/));
  expect(render('../art/tiles.png', '--root', '.').status).toBe(0);
});

const sheet = (image, x = 0) =>
  JSON.stringify({
    frames: [{ frame: { x, y: 0, w: 4, h: 4 }, duration: 100 }],
    meta: { image, frameTags: [{ name: 'walk', from: 0, to: 0 }] },
  });

test('sheets that share a tag are imported together with --prefix, which the module remembers', () => {
  write('art/hero.json', sheet('tiles.png'));
  write('art/slime.json', sheet('tiles.png', 4));
  expect(run('import', 'art', '--out', 'art.ts')).toEqual(refusal(/slime.json: found "walk".*--prefix/));
  expect(run('import', 'art', '--out', 'art.ts', '--prefix').status).toBe(0);
  expect(read('art.ts')).toMatch(/"prefix":true[^]*"tiles:0":[^]*"hero:walk":[^]*"slime:walk":/);
});

test.each(['/home/artist/tiles.png', 'C:\\art\\tiles.png'])(
  "a sheet's image %s is found beside it",
  (image) => {
    write('art/hero.json', sheet(image));
    expect(json('import', 'art/hero.json', '--out', 'art.ts')).toMatchObject({ looks: 1 });
  },
);

test('import refuses a frame outside its image, and an image that is none', () => {
  const imported = (source) => run('import', source, '--out', 'art.ts');
  write('art/hero.json', sheet('tiles.png', 8));
  expect(imported('art/hero.json')).toEqual(refusal(/frames\[0\].*which is 8 by 4/));
  write('art/tiles.png', 'version 1 of a pointer to a large file');
  expect(imported('art/hero.json')).toEqual(refusal(/meta.image.*other than an image/));
  expect(imported('art/cave.tmx')).toEqual(refusal(/line 2.*other than an image/));
});

test("pictures of a game take its images from its own project's public folder, wherever the command runs", () => {
  mkdirSync(path('project/public'), { recursive: true });
  write('project/package.json', '{}');
  copyFileSync(path('art/tiles.png'), path('project/public/tiles.png'));
  write('project/cave.tmx', cave('1,2', 'public/tiles.png'));
  write('project/mine.tmx', cave('0,2', 'public/tiles.png'));
  write('project/game.ts', GAME);
  run('import', 'project/cave.tmx', '--out', 'project/cave.ts');
  run('play', 'project/game.ts', '--ticks', '1', '--record', 'run.json');
  const args = ['run.json', '--game', 'project/game.ts', '--out', 'end.png'];
  expect(run('diff', ...args, '--load', 'map=project/mine.tmx')).toMatchObject({ status: 1, stderr: '' });
  expect(run('render', ...args)).toMatchObject({ status: 0, stderr: '' });
});
