import { ceil, clamp, floor, min, sin } from '@tickwork/core';
import { ALARM, CREAM, GOLD, INK, LEAF, ORANGE, ROSE, SAND, SKY, SOFT_INK } from '../art/palette';
import { stageAt } from '../life';
import { STATS, type Stat } from '../names';
import { condition, forecast } from '../outlook';
import type { PetView, ReadonlyPet } from '../schema';
import { hasFavouriteMeal, pointsOf } from '../stats';
import { capitalised, describeNews, duration } from '../words';
import { drawMemorial } from './outdoors';
import { drawRoom, STAT_ICONS } from './room';
import {
  drawRefusal,
  MIDDLE,
  overPicture,
  panel,
  remark,
  REMARK_TICKS,
  WIDTH,
  write,
  type PetDraw,
} from './theme';

const STAT_COLOURS: Readonly<Record<Stat, string>> = {
  fullness: ORANGE,
  happiness: ROSE,
  energy: GOLD,
  cleanliness: SKY,
};

/** The pet in its room, or its grave, under its name. */
export function drawSurroundings(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  (pet.death ? drawMemorial : drawRoom)(w, draw, pet);
  overPicture(draw);
  const stage = capitalised(stageAt(w.config, pet.age));
  draw.rect(MIDDLE, 34, WIDTH - 24, 46, { radius: 23, fill: CREAM, stroke: INK, lineWidth: 3 });
  write(draw, pet.name, 32, 35, clamp(380 / pet.name.length, 14, 23), { align: 'left', maxWidth: 216 });
  const age = pet.age > 0 ? `${stage} · age ${pet.age}` : stage;
  write(draw, age, WIDTH - 32, 35, 16, { align: 'right', fill: SOFT_INK, maxWidth: 132 });
}

/** Why a command was refused, or the latest news, or how long an egg or a sad pet has. */
function drawRemark(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  if (drawRefusal(w, draw) || pet.death) return;
  if (hasFavouriteMeal(w.config, pet)) return remark(draw, 'My favourite!');
  const latest = w.state.diary.at(-1);
  if (latest && w.time - latest.at < REMARK_TICKS)
    return remark(draw, `${describeNews(w, latest.news, latest.age)}!`);
  const next = (pet.sad || pet.age === 0) && forecast(w, pet);
  if (next) remark(draw, next, pet.sad ? ALARM : INK);
}

function drawStats(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  STATS.forEach((stat, index) => {
    const [left, y] = [14 + (index % 2) * 200, 423 + floor(index / 2) * 44];
    const points = pointsOf(w, pet, stat);
    const low = points < w.config.sadBelow;
    const fill = low ? ALARM : INK;
    draw.picture(STAT_ICONS[stat], left + 17, y, { scale: 0.62 + (low ? 0.06 * sin(w.time * 0.5) : 0) });
    write(draw, capitalised(stat), left + 40, y - 11, 16, { align: 'left', fill, maxWidth: 106 });
    // Rounded so that 0 means dead, and 30 does not mean sad.
    const shown = low ? min(ceil(points), ceil(w.config.sadBelow) - 1) : ceil(points);
    write(draw, String(shown), left + 186, y - 11, 16, { align: 'right', fill });
    const bar = { x: left + 113, y: y + 9, width: 146, height: 14, radius: 7 };
    draw.bar({ ...bar, value: points / 100, fill: low ? ALARM : STAT_COLOURS[stat], track: SAND });
    draw.rect(bar.x, bar.y, bar.width, bar.height, {
      radius: 7,
      stroke: pet.stats[stat].rate > 0 ? LEAF : INK,
      lineWidth: 2,
    });
  });
}

export function drawHome(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  const { death, age } = pet;
  drawSurroundings(w, draw, pet);
  drawRemark(w, draw, pet);
  panel(draw);
  if (!death) return drawStats(w, draw, pet);
  write(draw, death.cause === 'oldAge' ? 'A long and well-loved life' : 'Gone too soon', MIDDLE, 427, 23);
  write(draw, `${condition(w, pet)}, aged ${age}`, MIDDLE, 462, 18, { bold: false });
  write(draw, `${duration(w.time - death.at)} ago`, MIDDLE, 488, 18, { bold: false });
}

export function drawPantry(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  drawSurroundings(w, draw, pet);
  drawRemark(w, draw, pet);
  panel(draw);
  write(draw, 'What shall it be?', MIDDLE, 413, 18);
}
