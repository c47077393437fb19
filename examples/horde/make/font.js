// Makes the game's font: capitals seven pixels high with thick stems, which also stand for the small letters.
import { writeFileSync } from 'node:fs';
import opentype from 'opentype.js';

// prettier-ignore
const GLYPHS = {
  A: '.###. ##..# ##..# ##### ##..# ##..# ##..#', B: '####. ##..# ##..# ####. ##..# ##..# ####.',
  C: '.###. ##..# ##... ##... ##... ##..# .###.', D: '####. ##..# ##..# ##..# ##..# ##..# ####.',
  E: '##### ##... ##... ####. ##... ##... #####', F: '##### ##... ##... ####. ##... ##... ##...',
  G: '.#### ##... ##... ##.## ##..# ##..# .####', H: '##..# ##..# ##..# ##### ##..# ##..# ##..#',
  I: '#### .##. .##. .##. .##. .##. ####', J: '..### ...## ...## ...## ...## #..## .###.',
  K: '##..# ##..# ##.#. ###.. ##.#. ##..# ##..#', L: '##... ##... ##... ##... ##... ##..# #####',
  M: '##...## ###.### ##.#.## ##.#.## ##...## ##...## ##...##', N: '##...# ###..# ####.# ##.### ##..## ##...# ##...#',
  O: '.###. ##..# ##..# ##..# ##..# ##..# .###.', P: '####. ##..# ##..# ####. ##... ##... ##...',
  Q: '.###. ##..# ##..# ##..# ##..# ##.#. .##.#', R: '####. ##..# ##..# ####. ##.#. ##..# ##..#',
  S: '.#### ##... ###.. .###. ..### ...## ####.', T: '###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..',
  U: '##..# ##..# ##..# ##..# ##..# ##..# .###.', V: '##..# ##..# ##..# ##..# ##..# .###. ..#..',
  W: '##...## ##...## ##...## ##.#.## ##.#.## ###.### .#...#.', X: '##..## ##..## .####. ..##.. .####. ##..## ##..##',
  Y: '##..## ##..## ##..## .####. ..##.. ..##.. ..##..', Z: '##### ...## ..##. .##.. ##... ##... #####',
  0: '.###. ##.## ##.## ##.## ##.## ##.## .###.', 1: '..##. .###. ..##. ..##. ..##. ..##. .####',
  2: '.###. #..## ...## ..##. .##.. ##... #####', 3: '####. ...## ...## .###. ...## ...## ####.',
  4: '#..## #..## #..## ##### ...## ...## ...##', 5: '##### ##... ####. ...## ...## #..## .###.',
  6: '.###. ##... ####. ##..# ##..# ##..# .###.', 7: '##### ...## ...## ..##. .##.. .##.. .##..',
  8: '.###. ##..# ##..# .###. ##..# ##..# .###.', 9: '.###. #..## #..## #..## .#### ...## .###.',
  '.': '.. .. .. .. .. ## ##', ',': '.. .. .. .. .. ## .# #.', ':': '.. ## ## .. ## ## ..', "'": '## .# #.',
  '!': '## ## ## ## .. ## ##', '?': '.###. #..## ...## ..##. ..... ..##. ..##.', '-': '.... .... .... ####',
  '+': '..... ..#.. ..#.. ##### ..#.. ..#..', '/': '...# ...# ..#. .##. .#.. #... #...', ' ': '..',
};
/** In the font's units. At a size of 10, a pixel of a glyph is a pixel of the art. */
const PIXEL = 100;

function glyphsOf([character, drawing]) {
  const rows = drawing.split(' ');
  const path = new opentype.Path();
  for (const [row, pixels] of rows.entries())
    for (const run of pixels.matchAll(/#+/g)) {
      const [left, right] = [run.index * PIXEL, (run.index + run[0].length) * PIXEL];
      const top = (7 - row) * PIXEL;
      path.moveTo(left, top);
      path.lineTo(left, top - PIXEL);
      path.lineTo(right, top - PIXEL);
      path.lineTo(right, top);
      path.close();
    }
  const advanceWidth = (rows[0].length + 1) * PIXEL;
  return [...new Set([character, character.toLowerCase()])]
    .map((each) => each.codePointAt(0))
    .map((unicode) => new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth, path }));
}

const missing = new opentype.Glyph({ name: '.notdef', advanceWidth: 4 * PIXEL, path: new opentype.Path() });
const font = new opentype.Font({
  familyName: 'Graveshift',
  styleName: 'Regular',
  unitsPerEm: 10 * PIXEL,
  ascender: 8.5 * PIXEL,
  descender: -1.5 * PIXEL,
  glyphs: [missing, ...Object.entries(GLYPHS).flatMap(glyphsOf)],
});
writeFileSync(
  new URL('../../public/horde/graveshift.otf', import.meta.url),
  Buffer.from(font.toArrayBuffer()),
);
