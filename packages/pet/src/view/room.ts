import { abs, cos, floor, sin, type Rules } from '@tickwork/core';
import { particles } from '@tickwork/kit';
import { INK, WHITE } from '../art/palette';
import { ticksIn } from '../config';
import { stageAt } from '../life';
import { type Care, type Stat } from '../names';
import type { News, PetSchema, PetView, ReadonlyPet } from '../schema';
import { hasFavouriteMeal, isAsleep, lowStats, pointsOf, processOf } from '../stats';
import { rising, stream } from './streams';
import { drawEgg, drawPet, poseOf, ripeness } from './figure';
import { GROUND, HEIGHT, MIDDLE, write, type PetDraw, type PetLook } from './theme';

export const STAT_ICONS: Readonly<Record<Stat, PetLook>> = {
  fullness: 'cutlery',
  happiness: 'heart',
  energy: 'bolt',
  cleanliness: 'drop',
};

const CELEBRATED: readonly News[] = ['baby', 'child', 'adult', 'elder', 'birthday', 'favourite', 'wash'];

export const effects: Rules<PetSchema>['effects'] = {
  noted: ({ news }) =>
    CELEBRATED.includes(news) &&
    particles({ x: MIDDLE, y: GROUND - 84 }, { look: 'sparkle', count: 14, distance: 170 }),
};

/** How much of a process is left, from 1 to 0. */
export function shareLeft(w: PetView, pet: ReadonlyPet, care: Care): number {
  return (w.timers.remaining(pet.doing[care]) ?? 0) / ticksIn(processOf(w.config, pet, care).seconds);
}

function drawMeal(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  const x = MIDDLE - (pet.doing.wash ? 140 : 92);
  const scale = 0.5 + 0.75 * shareLeft(w, pet, 'feed');
  draw.picture('dish', x, GROUND + 8, { scale: 1.5 });
  draw.picture(pet.meal, x, GROUND + 8 - 22 * scale, { scale, angle: w.time % 8 < 4 ? 0.06 : -0.03 });
  stream(w.time, 4, 14, (progress, opacity, index) => {
    const y = GROUND - 34 - 70 * progress * (1 - progress) + 26 * progress;
    draw.circle(x + (index - 1.5) * 26 * progress, y, 2.6, { fill: '#c9853f', opacity });
  });
}

function drawProps(w: PetView, draw: PetDraw, pet: ReadonlyPet, headY: number): void {
  const { time } = w;
  if (pet.doing.wash) {
    draw.picture('tub', MIDDLE, GROUND - 22);
    rising(draw, 'bubble', time, MIDDLE, GROUND - 50, 9);
  }
  if (pet.doing.feed) drawMeal(w, draw, pet);
  if (pet.doing.play) {
    const x = MIDDLE + 128 + 26 * sin(time * 0.11);
    draw.circle(x, GROUND + 8, 18, { radiusY: 5, fill: '#5a3d5526' });
    draw.picture('ball', x, GROUND - 14 - 96 * abs(cos(time * 0.22)), { angle: time * 0.2, scale: 1.1 });
  }
  if (!isAsleep(pet)) return;
  draw.picture('quilt', MIDDLE, GROUND - 6);
  stream(time, 3, 60, (progress, opacity) => {
    const style = { fill: WHITE, stroke: INK, lineWidth: 4, opacity };
    write(draw, 'z', MIDDLE - 70 - 44 * progress, headY - 16 - 70 * progress, 18 + 18 * progress, style);
  });
}

/** A thought of each thing that the pet lacks, in turn. */
function drawWish(w: PetView, draw: PetDraw, pet: ReadonlyPet, headY: number): void {
  const lacks = lowStats(w, pet);
  if (lacks.length === 0) return;
  const [x, y] = [MIDDLE + 122, headY - 62 + 3 * sin(w.time * 0.15)];
  const style = { fill: WHITE, stroke: INK, lineWidth: 3 };
  draw.circle(x - 46, y + 42, 4, style);
  draw.circle(x - 35, y + 30, 7, style);
  draw.circle(x, y, 34, { ...style, radiusY: 30 });
  draw.picture(STAT_ICONS[lacks[floor(w.time / 30) % lacks.length]], x, y, { scale: 0.85 });
}

/** The pet, with all that it is doing. */
function drawResident(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  const { time } = w;
  const stage = stageAt(w.config, pet.age);
  if (stage === 'egg')
    return drawEgg(draw, time, pet.species, ripeness(w, pet), { x: MIDDLE, y: GROUND, scale: 1.15 });

  const pose = poseOf(w, pet);
  const { refused } = w.state;
  const headShake = refused && time - refused.at < 10 ? 7 * sin((time - refused.at) * 1.9) : 0;
  const inBed = isAsleep(pet);
  // Whatever its size, its face shows over the rim of the tub or the bed.
  const raised = { baby: 24, child: -10, adult: -16, elder: -16 }[stage];
  const y = GROUND - (pet.doing.wash ? 30 + raised : inBed ? raised : 0);
  if (inBed) draw.picture('pillow', MIDDLE, GROUND - 40);
  const headY = y - { baby: 43, child: 84, adult: 112, elder: 104 }[stage];
  const hop = pet.doing.wash ? 0 : pet.doing.play ? 28 : pose === 'relish' ? 12 : 0;
  drawPet(draw, time, [pet.species, stage, pose], { x: MIDDLE + headShake, y, hop });
  if (hop === 0 && pointsOf(w, pet, 'cleanliness') < w.config.sadBelow) {
    draw.picture('smudge', MIDDLE + 18, headY - 22);
    draw.picture('smudge', MIDDLE - 20, y - 20, { angle: 2.6 });
  }
  drawProps(w, draw, pet, headY);
  if (hasFavouriteMeal(w.config, pet)) rising(draw, 'heart', time, MIDDLE, headY + 20, 6);
  if (pet.sad) drawWish(w, draw, pet, headY);
}

export function drawRoom(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  draw.picture(isAsleep(pet) ? 'roomAtNight' : 'room', MIDDLE, HEIGHT / 2);
  drawResident(w, draw, pet);
}
