import { deflateSync, gzipSync } from 'node:zlib';
import { csvLayer, png, read, TILESET, tmx } from './map-files';

const layersOf = (text, more = {}) => read({ 'map.tmx': text, ...more }).map.layers;
const bytes = Buffer.from(new Uint32Array([1, 0, 0, 0x80000004]).buffer);
const packed = (data, compression = '') =>
  `<layer name="ground" width="2" height="2"><data encoding="base64" compression="${compression}">
  ${data.toString('base64')}\n</data></layer>`;
/** A zstd frame with this header, and one last block. */
const zstd = (header, type, size, data) =>
  Buffer.from([
    0x28,
    0xb5,
    0x2f,
    0xfd,
    ...header,
    ((size << 3) & 255) | (type << 1) | 1,
    size >> 5,
    size >> 13,
    ...data,
  ]);

describe('a layer', () => {
  const expected = { cells: '1 0*2 2', tiles: [{ look: 'land:0' }, { look: 'land:3', flipX: true }] };

  test.each([
    ['CSV', csvLayer('\n1,0,\n0,2147483652\n')],
    [
      'elements',
      '<layer width="2" height="2"><data><tile gid="1"/><tile/><tile/><tile gid="2147483652"/></data></layer>',
    ],
    ['base64', packed(bytes)],
    ['zlib', packed(deflateSync(bytes), 'zlib')],
    ['gzip', packed(gzipSync(bytes), 'gzip')],
    ['zstd', packed(zstd([0x20, 16], 0, 16, bytes), 'zstd')],
  ])('is read from %s', (_, layer) => {
    expect(layersOf(tmx(layer))).toMatchObject([expected]);
  });

  test('is the same in JSON as in XML with a byte order mark and CRLF', () => {
    const size = { width: 2, height: 2, tilewidth: 8, tileheight: 8 };
    const json = {
      ...{ orientation: 'orthogonal', ...size },
      tilesets: [{ firstgid: 1, name: 'land', image: 'tiles.png', ...size }],
      layers: [{ type: 'tilelayer', name: 'ground', ...size, data: [1, 0, 0, 2147483652] }],
    };
    const xml = Buffer.from(`\uFEFF${tmx(packed(bytes)).replaceAll('\n', '\r\n')}`);
    expect(read({ 'map.tmj': json })).toEqual(read({ 'map.tmx': xml }));
  });

  test('takes on what its groups say', () => {
    const group = 'offsetx="3" opacity="0.5" parallaxx="0.5" tintcolor="#ff8080"';
    const [layer] = layersOf(
      tmx(`<group name="far" visible="0" ${group}>${csvLayer('0,0,0,0', group)}</group>`),
    );
    expect(layer).toMatchObject({ groups: ['far'], x: 6, opacity: 0.25, tint: '#ff4040', visible: false });
    expect(layer.parallax).toEqual({ x: 0.25, y: 1 });
  });

  test('may be a picture that repeats, with a colour key', () => {
    const image =
      '<imagelayer offsety="4" repeatx="1"><image source="tiles.png" trans="ff00ff"/></imagelayer>';
    const { map, art } = read({ 'map.tmx': tmx(image) });
    expect(map.layers).toMatchObject([{ type: 'image', y: 4, width: 16, repeat: 'x', look: 'tiles:image' }]);
    expect(art['tiles:image'].image.transparent).toBe('#ff00ff');
  });
});

test('an infinite map starts at its top left block, and its objects move with it', () => {
  const chunks = '<chunk x="-2" y="-1" width="2" height="1">0,2</chunk>';
  const body = `<layer><data encoding="csv">${chunks}</data></layer><objectgroup><object x="-4" y="-4"/></objectgroup>`;
  const { map } = read({ 'map.tmx': tmx(body, 'infinite="1"') });
  expect(map).toMatchObject({ width: 128, corner: { x: -128, y: -128 } });
  expect(map.layers).toMatchObject([{ x: 0, cells: '0*255 1' }, { objects: [{ x: 124, y: 124 }] }]);
});

describe('a tileset', () => {
  const withSecond = (cells, tileset, more) =>
    read({
      'map.tmx': tmx(`<tileset firstgid="9" source="sets\\more.tsx"/>${csvLayer(cells)}`),
      'sets/more.tsx': `<tileset name="more" ${tileset}</tileset>`,
      ...more,
    });

  test('is cut by its margin and spacing, and names its image from its own folder', () => {
    const tileset = 'tilewidth="6" tileheight="6" margin="1" spacing="2"><image source="../tiles.png"/>';
    const { map, art } = withSecond('12,0,0,0', tileset);
    expect(art['more:3'].image).toMatchObject({ src: 'tiles.png', boxes: [{ x: 9, y: 9, width: 6 }] });
    expect(map.layers[0].tiles).toEqual([{ look: 'more:3', x: 0, y: 2, width: 6, height: 6 }]);
  });

  test('may be a collection, whose tall tile stands on its cell and plays frames from several images', () => {
    const frames =
      '<animation><frame tileid="0" duration="100"/><frame tileid="5" duration="250"/></animation>';
    const tileset = `><tile id="0"><image source="a.png"/>${frames}</tile><tile id="5"><image source="b.png"/></tile>`;
    const { map, art } = withSecond(`9,${2 ** 29 + 9},0,0`, tileset, {
      'sets/a.png': png(8, 24),
      'sets/b.png': png(8, 24),
    });
    expect(map.layers[0].tiles).toMatchObject([
      { y: -16, width: 8, height: 24 },
      { y: 0, width: 24, height: 8, flipDiagonal: true },
    ]);
    expect(art['more:0']).toMatchObject({
      durations: [6, 15],
      image: { boxes: [{}, { src: 'sets/b.png' }] },
    });
  });

  test('keeps its looks apart from those of another with the same name', () => {
    const [{ tiles }] = layersOf(tmx(`<tileset firstgid="5" ${TILESET}</tileset>${csvLayer('1,5,0,0')}`));
    expect(tiles[0].look).not.toBe(tiles[1].look);
  });
});

describe('an object', () => {
  const objectsOf = (text, tiles, more) =>
    layersOf(tmx(`<objectgroup>${text}</objectgroup>`, '', tiles), more)[0].objects;

  test('is placed by its centre, whichever corner Tiled holds it by', () => {
    const box = 'x="10" y="20" width="8" height="4"';
    const objects = objectsOf(`<object ${box}/><object ${box} gid="1"/><object ${box} rotation="90"/>
      <object x="10" y="20"><polygon points="0,0 -4,6 2,2"/></object>`);
    expect(objects.map(({ x, y }) => [x, y].map(Math.round))).toEqual([
      [14, 22],
      [14, 18],
      [8, 24],
      [9, 23],
    ]);
    expect(objects[3].points[1]).toEqual({ x: 6, y: 26 });
  });

  test('has its class from `class`, from `type` or from its tile', () => {
    const objects = objectsOf(
      '<object class="a"/><object type="b"/><object gid="2"/>',
      '<tile id="1" type="c"/>',
    );
    expect(objects.map((object) => object.class)).toEqual(['a', 'b', 'c']);
  });

  test('lies over its template, which numbers tiles by its own tileset', () => {
    const property = (name, value) => `<property name="${name}" type="int" value="${value}"/>`;
    const [coin] = objectsOf(
      `<object template="coin.tx" name="last"><properties>${property('a', 3)}</properties></object>`,
      '',
      {
        'coin.tx': `<template><tileset firstgid="1" source="things.tsx"/><object type="coin" name="first" gid="2">
        <properties>${property('a', 1)}${property('b', 2)}</properties></object></template>`,
        'things.tsx': `<tileset ${TILESET.replace('land', 'things')}</tileset>`,
      },
    );
    expect(coin).toMatchObject({ class: 'coin', name: 'last', look: 'things:1', properties: { a: 3, b: 2 } });
  });

  test('has properties in their own types', () => {
    const [{ properties }] = objectsOf(`<object><properties>
      <property name="word" value="7"/><property name="lines">a\nb</property>
      <property name="on" type="bool" value="false"/><property name="tint" type="color" value="#80ff0000"/>
      <property name="list" type="list"><item type="float" value="1.5"/></property>
      <property name="part" type="class"><properties><property name="to" type="object" value="4"/></properties></property>
    </properties></object>`);
    expect(properties).toEqual({
      word: '7',
      lines: 'a\nb',
      on: false,
      tint: '#ff000080',
      list: [1.5],
      part: { to: 4 },
    });
  });
});

test.each([
  [
    'another orientation',
    tmx('').replace('orthogonal', 'isometric'),
    /"isometric", but only orthogonal maps/,
  ],
  [
    'a missing tileset',
    tmx('<tileset firstgid="9" source="no.tsx"/>'),
    /^map.tmx: line 3, column 1: .*"no.tsx"/,
  ],
  ['a missing image', tmx('').replace('tiles.png', 'no.png'), /line 2, .*"no.png": there is no such file/],
  ['an absolute path', tmx('').replace('tiles.png', '/tiles.png'), /a path that is relative/],
  ['a URL', tmx('').replace('tiles.png', 'file:tiles.png'), /a path that is relative/],
  [
    'a template that is a map',
    tmx('<objectgroup><object template="map.tmx"/></objectgroup>'),
    /expected "template"/,
  ],
  ['a bad number', tmx(csvLayer('0,0,0,0', 'opacity="0,5"')), /line 3, .*opacity: found "0,5"/],
  ['a bad cell', tmx(csvLayer('0,x,0,0')), /found "x" in cell 1/],
  ['an unknown tile', tmx(csvLayer('0,0,7,0')), /tile 7 in column 0, row 1/],
  ['too few cells', tmx(csvLayer('0,0,0')), /found 3 cells, expected 2 by 2/],
  ['too many cells', tmx(packed(bytes).replaceAll('"2"', '"9000"')), /9000 by 9000 cells/],
  ['zlib that inflates too far', tmx(packed(deflateSync(Buffer.alloc(4e6)), 'zlib')), /inflates to more/],
  ['zstd that inflates too far', tmx(packed(zstd([0, 0x40], 1, 4000, [0]), 'zstd')), /inflates to more/],
  ['zstd with a vast window', tmx(packed(zstd([0, 0xa0], 0, 16, bytes), 'zstd')), /window is too large/],
  ['XML that breaks off', tmx('').slice(0, -3), /line 3, .*not well formed/],
  ['an entity of its own', `<!DOCTYPE map [<!ENTITY a "b">]>${tmx('&a;')}`, /not well formed/],
  ['endless nesting', tmx('<group>'.repeat(20_000)), /deeper nesting/],
])('a map with %s is refused', (_, text, message) => {
  expect(() => read({ 'map.tmx': text })).toThrow(message);
});

test('a bad value in a JSON tileset is named by that file, its line and its path', () => {
  const files = {
    'map.tmx': tmx('<tileset firstgid="9" source="a.tsj"/>'),
    'a.tsj': { image: 'tiles.png', tilewidth: -1 },
  };
  expect(() => read(files)).toThrow(/^a.tsj: line 3, column 15: tilewidth: found -1/);
});
