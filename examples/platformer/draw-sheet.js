// Draws sheet.png: eight frames across, 16 pixels each. Run it with `node examples/platformer/draw-sheet.js`.
import { writeFileSync } from 'node:fs';
import { createCanvas } from 'canvas';

// prettier-ignore
const PALETTE = {
  k: '#1a1433', r: '#e8504f', R: '#a83252', s: '#ffd9b3', w: '#fff7e0', y: '#ffd35c', o: '#f59e3b',
  g: '#8fdc7a', G: '#48a868', h: '#2b6b5c', d: '#4a3350', D: '#3a2845', e: '#654566',
  b: '#c08a5a', B: '#80533f', v: '#b07cf0', V: '#7449bd', i: '#9aa3c7', I: '#565a85',
};

const canvas = createCanvas(128, 64);
const context = canvas.getContext('2d');

/** Paints rows of palette letters, which spaces separate, into a frame. */
function paint(frame, left, top, rows) {
  for (const [y, row] of rows.split(' ').entries())
    for (const [x, letter] of [...row].entries()) {
      if (letter === '.') continue;
      context.fillStyle = PALETTE[letter];
      context.fillRect((frame % 8) * 16 + left + x, (frame >> 3) * 16 + top + y, 1, 1);
    }
}

// 0-6: the hero standing (2), running (4) and jumping.
const HOOD = '..rrrrr.. .rrrrrrr. Rrrrssss. Rrrssksks Rrrssksks .Rrrssss.';
const COAT = '..yyyyy.. .yRrrrr.. .RRrrrrss .RRrrrr.. RRRrrrrr.';
const [STAND, STRIDE, PASS] = [
  '..i..i.. ..i..i.. ..ww.ww.',
  '.ii..ii. wi....iw w.....ww',
  '...ii... ..wii... ....ww..',
];
const POSES = [
  [STAND, 1],
  [STAND, 2],
  [STRIDE, 1],
  [PASS, 0],
  [STRIDE, 2],
  [PASS, 1],
  ['.ii..iiw .w.....w', 1],
];
for (const [frame, [legs, top]] of POSES.entries()) {
  paint(frame, 3, top === 0 ? 11 : 12, legs);
  paint(frame, 3, top, `${HOOD} ${COAT}`);
  paint(frame, 12, top + 7, '.I. IyI ywy oyo III');
}

// 7: a heart. 8-9: a beetle. 10-11: a firefly.
paint(7, 4, 4, '.rr.rr. rwrrrrr rrrrrrr Rrrrrrr .RrrrR. ..RrR.. ...R...');
for (const [step, legs] of ['.i..i..i.. i..i..i...', '.i..i..i.. ..i..i..i.'].entries()) {
  paint(
    8 + step,
    2,
    3,
    '...vvvv....i ..vwvvvv..i. .vwvvVvvviii .vvvvvvvViwk vvVvvvVvViww VvvvvvvVViii .VVVVVVVV...',
  );
  paint(8 + step, 3, 10, legs);
  paint(10 + step, 4, 4, step ? '....... ....... wwi.iww' : 'ww...ww .ww.ww. ..i.i..');
  paint(10 + step, 5, 6, '..o.. .yyy. yywyy .yyy. ..o..');
}

// 12: thorns. 13: a mushroom. 14: a plank. 15: flowers.
for (const left of [0, 5, 10]) paint(12, left, 8, '..w.. ..w.. ..wi. .wii. .wiI. .iiI. iiiII iiIII');
paint(13, 1, 4, '....rrrrrr.... ..rrwwrrrrrr.. .rrrwwrrrwwrr. rwrrrrrrrwwrrr rrrrrwrrrrrrrR .RRRRRRRRRRRR.');
paint(13, 6, 10, 'iiii wwws wwws wwws wwws wwss');
paint(14, 0, 0, 'bbbbbbbbbbbbbbbB bsbbbbbbbbbbbsbB BBBBBBBBBBBBBBBB ..BB........BB.. ...B........B...');
paint(
  15,
  1,
  9,
  '..w.......... .wyw......v.. ..w......vwv. ..G...g...v.. .gG...G...G.. ..Gg.gG.g.Gg. ..G...G.G.G..',
);

// 16: grass. 17: earth. 18: stony earth.
for (const frame of [16, 17, 18]) {
  paint(frame, 0, 0, Array(16).fill('d'.repeat(16)).join(' '));
  for (const [x, y] of [
    [2, 9],
    [11, 13],
    [8, 3],
  ])
    paint(frame, x, y, 'DD');
  paint(frame, 12, 7, 'e');
}
paint(
  16,
  0,
  0,
  'gggggggggggggggg gGggggGgggggGggg GGGgGGGGGgGGGGGG GhGGGhhGGGGhGGhG hDhGhDDhhGhDhhDh D.DhD..DDhD.DD.D',
);
paint(18, 5, 8, '.eee. eeeee eeeeD .DDD.');

// 19: a ramp. 24 and 25: a ferry.
for (let y = 0; y < 16; y++) paint(19, 15 - y, y, 'ggGGhD'.padEnd(16, 'd').slice(0, y + 1));
for (const frame of [24, 25]) {
  const rows = ['w', 'i', 'iiiI', 'i', 'IyoI', 'I', 'I', 'k'].map((pattern) => pattern.padEnd(16, pattern));
  paint(frame, 0, 0, rows.join(' '));
}

// The last three columns of the lower half: a lamp, dark and lit (2), in frames that are 32 pixels tall.
for (const [step, glass] of [
  'IkkkI IkIkI IkkkI IkkkI',
  'yywyy ywwwy ywwwy oyyyo',
  'oyyyo yywyy ywwwy yywyy',
].entries()) {
  const panes = glass.replace(/\S+/g, '.I$&I.');
  paint(21 + step, 3, 2, `....i.... ...iiI... .iiiiiII. iiiiiIIII ${panes} .iiiiIII. ...iII...`);
  paint(21 + step, 6, 12, `${'.iI. '.repeat(17)}iiII iiII iiII`);
}

writeFileSync(new URL('sheet.png', import.meta.url), canvas.toBuffer('image/png'));
