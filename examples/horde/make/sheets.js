// Draws the sprite sheets in ../art, each a PNG with the JSON that Aseprite exports.
import { writeFileSync } from 'node:fs';
import { mirrored, outlined, picture, plotted, recoloured, sheetPng } from './pixels.js';

/** Each tag is `[milliseconds a frame, ...frames]`, and a frame is a list of parts. */
function writeSheet(name, w, h, tags, { outline = true, repeat } = {}) {
  const [pictures, frames, frameTags] = [[], [], []];
  for (const [tag, [duration, ...drawings]] of Object.entries(tags)) {
    const from = frames.length;
    frameTags.push({ name: tag, from, to: from + drawings.length - 1, direction: 'forward', repeat });
    for (const parts of drawings) {
      const frame = { x: frames.length * w, y: 0, w, h };
      frames.push({ filename: `${name} ${frames.length}.aseprite`, frame, duration });
      pictures.push(outline ? outlined(picture(w, h, parts)) : picture(w, h, parts));
    }
  }
  const size = { w: frames.length * w, h };
  const meta = { app: 'https://www.aseprite.org/', image: `${name}.png`, size, scale: '1', frameTags };
  writeFileSync(new URL(`../art/${name}.json`, import.meta.url), JSON.stringify({ frames, meta }));
  writeFileSync(new URL(`../art/${name}.png`, import.meta.url), sheetPng(pictures, frames.length));
}

/** Four frames in which the body bobs and each foot lifts in turn. */
function walk(body, [left, top], foot, [leftFoot, rightFoot, ground]) {
  return [0, 1, 2, 3].map((step) => [
    [leftFoot, ground - (step === 1 ? 2 : 0), foot],
    [rightFoot, ground - (step === 3 ? 2 : 0), foot],
    [left, top - (step % 2), body],
  ]);
}

const KNIGHT = `...rrr...... ..rrRwwww... .rR.wwwwwi.. .R.wwwwwwwi. ...wikkkkkk. ...wikykkyk. ...iiwwwwii.
  ..rrrrrrrr.. .rrrrryyrrw. .rRrrryyrri. rrRRrrrrrR.. rRR.NNyyNN.. RR..RrrrrR..`;
const CLOAKS = [{ r: 'o', R: 'n' }, { r: 'C', R: 'u' }, {}, { r: 'y', R: 'G', y: 'w' }];
const heroes = CLOAKS.flatMap((cloak, seat) => {
  const run = walk(recoloured(KNIGHT, cloak), [1, 3], 'ii. ii. iww', [5, 9, 15]);
  const breath = [...run[0].slice(0, 2), run[1][2]];
  return [
    [`stand${seat}`, [400, run[0], breath]],
    [`run${seat}`, [100, ...run]],
  ];
});
writeSheet('heroes', 16, 20, Object.fromEntries(heroes));

const GHOUL = mirrored('...Ggg ..Gggg ..gkkg ..gkrg ..Gggg ...Gkw .GNNGG GgNnNN gG.NNn g..NNN');
const SKELETON = mirrored('...bww ..bwww ..wkkw ..wkcw ..bwwk ...bwb .bB..b b.Bbwb b..BBb ...bbB');
const BAT = mirrored('.v. .vv VvV Vyv .Vw ..V');
const WINGS = [
  [2, 'v............v vv..........vv vVv........vVv .VVv......vVV. .V.VV....VV.V.'],
  [6, '.vvvv....vvvv. vVVVV....VVVVv V.V.V....V.V.V'],
  [7, '...vv....vv... ..vVV....VVv.. .vVV......VVv. .vV........Vv. .v..........v.'],
];
const WRAITH = mirrored('....cc ..cccw .ccwww .cwkkw .cwkkw .ccwww cCccwk cCCccc .CCCcc ..CCCC');
const TAILS = ['uCu.CC.uC .u..u...u', 'Cu.CC.uCu u...u..u.'];
writeSheet('foes', 16, 18, {
  ghoul: [170, ...walk(GHOUL, [2, 4], 'NN NN GG', [5, 9, 13])],
  skeleton: [120, ...walk(SKELETON, [2, 4], 'b. b. ww', [5, 9, 13])],
  bat: [
    80,
    ...[0, 1, 2, 1].map((beat) => [
      [1, ...WINGS[beat]],
      [5, 5 - (beat >> 1), BAT],
    ]),
  ],
  wraith: [
    150,
    ...[0, 1, 2, 1].map((rise, step) => [
      [2, 4 - rise, WRAITH],
      [4, 14 - rise, TAILS[step % 2]],
    ]),
  ],
});

const OGRE = mirrored(`....w..... ....wb.rrr .....brrrr ......rkkr ......ryyr ..IiiRrwkk .IiiwiRwrr IiiiiIrRRR
  .rrRRrrrrr rrrR.Rrrrr rrR..Rrrsr rrrR.RRrrr rsrR.NNNNy .RR..NnNNN ......N.Nn`);
writeSheet('ogre', 24, 24, { ogre: [200, ...walk(OGRE, [2, 4], 'RRR RRR RRR rrr', [7, 14, 18])] });

const LICH = mirrored(`.........y...y.y .........yy.yy.y .........yyyyyyr .........oyoyoyo ........xbwwwwww
  .......xVwwwwwww .......xVwkkkwww .......xVwkcckww .......xVwkcckww .......xVbwkkwwk ...w...xVVbwwwwk
  ...bw..xxVVbwkwk ..w.bVVvvVVxbwbw ..bVvvvvvvVVxxxx ..VvvVVVVvvvyVxx .VvVVxxVVVvvVyyc .VvVx.xVVVVvVVyc
  VvVVx.xVVVVvVVxy VvVx..xVVVVvVVxx VVVx..xVVVvVVVxx xxx..xVVVVvVVVxy .....xVVVVvVVxxx .....xVVVvVVVxxy
  ....xVVVVvVVVxxx ....xVVVvVVVVxxy ...xVVVVvVVVxxxx ...yyVVyyyVVyyxx ...xx.xxx.xxx.xx ...x...x...x...x`);
const HAND = '.c.c. ccwcc cwwwc .cwc. .bwb. .b.b.';
const hover = (swaps) =>
  [0, 1, 2, 1].map((rise) => [
    [4, 5 - rise, recoloured(LICH, swaps)],
    [2, 20 + rise, recoloured(HAND, swaps)],
    [33, 22 - rise, recoloured(HAND, swaps)],
  ]);
writeSheet('lich', 40, 38, {
  lich: [160, ...hover({})],
  lichCalling: [120, ...hover({ v: 'c', V: 'C', x: 'u', c: 'r' })],
  lichRaging: [70, ...hover({ v: 'o', V: 'r', x: 'R', c: 'y' })],
});

const SWORD = `......y.............................. ......yo............................. 
  yy.NnNyywwwwwwwwwwwwwwwwwwwwwwwwww... yoNnNnyrcccccccccccccccccccccccwwwwww oo.NnNoyiiiiiiiiiiiiiiiiiiiiiiiiii...
  ......oo............................. ......o..............................`;
writeSheet('sword', 40, 9, { sword: [100, [[1, 1, SWORD]]] });

/** A ball whose three rings of colour throb. */
const flame = (letters, radius) =>
  [0, 0.5, 1, 0.5].map((swell) => [
    [0, 0, plotted(12, (x, y) => letters[Math.floor((Math.hypot(x, y) * 3) / (radius + swell))])],
  ]);
const GEM = '..c.. .cwc. ccwcC cccCC .cCC. ..C..';
const HEART = '.rr.rr. rwrrrrr rrrrrrR rrrrrrR .rrrRR. ..rRR.. ...R...';
writeSheet('things', 12, 12, {
  wisp: [70, ...flame('wyo', 4.4)],
  curse: [70, ...flame('wrR', 3.6)],
  gem: [300, [[3, 3, GEM]], [[3, 2, GEM]]],
  heart: [250, [[2, 3, HEART]], [[2, 2, HEART]]],
  dart: [100, [[1, 4, 'GG....gg.. .GbbbbgwgG GG....gg..']]],
});

// One for each boon's card.
const BLADE = '.......ww ......wwi .....wwi. ....wwi.. y..wwi... .ywwi.... ..yi..... .n.y..... y...y....';
const FLASK = '...nnn... ...iwi... ...i.i... ..i...i.. .igggggi. igwgggggi iggggggGi iggggGGGi .iiiiiii.';
const ICONS = {
  edge: BLADE,
  blades: mirrored('ww... iww.. .iww. ..iww ...iw y.wwi .yii. .ny.. y..y.'),
  reach: '..wwww... .wcc..... wc....y.. wc....yy. wcyyyyyyy wc....yy. wc....y.. .wcc..... ..wwww...',
  wisps: '....o.... ...oo..o. ..ooyo... .ooyyoo.. .oyywyoo. ooywwwyo. oyywwwyoo .oyywyyo. ..ooooo..',
  venom: FLASK,
  plague: mirrored('..ggg .gggg ggggg gkkgg gkkgg Ggggk .Gggg ..gkg ..GkG'),
  boots: '..nnnn... w.nnnN... wwnnnN... .wnnnN... ..nnnN... ..nnnnnn. ..nnnnnnn ..NNNNNNN ..bb.bbbb',
  vigour: mirrored('.rrr. rwwrr rwrrr rrrrr Rrrrr .Rrrr ..Rrr ...Rr ....R'),
  lure: mirrored('www.. iii.. rrR.. rrR.. rrR.. rrR.. rrrRR .rrrr ..rrr'),
};
const icons = Object.entries(ICONS).map(([name, rows]) => [name, [100, [[1, 1, rows]]]]);
writeSheet('icons', 12, 12, Object.fromEntries(icons));

const puff = [2.5, 4.5, 6, 7].map((radius, age) => {
  const isSmoke = (x, y) => Math.abs(Math.hypot(x, y) - radius) < 1.6 - age * 0.3;
  const isGap = (x, y) => age > 1 && Math.cos(Math.atan2(y, x) * 6) < 0;
  return [[0, 0, plotted(16, (x, y) => isSmoke(x, y) && !isGap(x, y) && 'wbiI'[age])]];
});
writeSheet('puff', 16, 16, { puff: [60, ...puff] }, { outline: false, repeat: '1' });
