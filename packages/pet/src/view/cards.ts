import { max, min, round, sin } from '@tickwork/core';
import type { MenuCard, MenuItem } from '@tickwork/kit';
import { BREEDS } from '../art/breeds';
import { CREAM, GOLD, INK, LEAF, SAND, WHITE } from '../art/palette';
import { ticksIn } from '../config';
import { FOODS, RAISES, STATS, type Care, type Food, type Species } from '../names';
import type { PetSchema, PetView } from '../schema';
import { pointsFrom } from '../stats';
import { capitalised, countdown, duration, NEED_WORDS } from '../words';
import { drawPet } from './figure';
import { shareLeft } from './room';
import { write, type PetDraw, type PetLook } from './theme';

/** How a menu's item looks. */
type Card = Required<Pick<MenuItem<PetSchema>, 'theme' | 'view'>>;

const CARE_LOOKS: Readonly<Record<Care, readonly [icon: PetLook, fill: string]>> = {
  feed: ['cutlery', '#ffe0bd'],
  play: ['ball', '#ffd6df'],
  wash: ['soap', '#d0eefb'],
  rest: ['moon', '#e2d9fb'],
};

function card(fill: string, drawFace: Card['view']): Card {
  return {
    theme: { button: { fill, stroke: INK, radius: 16 } },
    view(w, draw, box) {
      const outline = box.selected ? { stroke: '#2f7de1', lineWidth: 6 } : { stroke: INK, lineWidth: 3 };
      if (box.selected || !box.disabled)
        draw.rect(box.x, box.y, box.width, box.height, { radius: 16, ...outline });
      drawFace(w, draw, box);
    },
  };
}

export function textCard(text: string, fill = GOLD): Card {
  return card(fill, (_, draw, { x, y, width }) => write(draw, text, x, y + 1, 21, { maxWidth: width - 20 }));
}

/** It says what a species runs out of soonest. Its favourite food is for the player to find. */
export function speciesCard(species: Species): Card {
  return card(CREAM, (w, draw, { x, y }) => {
    const { decay } = w.config.traits[species];
    const soonest = STATS.reduce((most, stat) => (decay[stat] > decay[most] ? stat : most));
    draw.circle(x, y - 28, 72, { fill: BREEDS[species].accent, opacity: 0.3 });
    drawPet(draw, w.time + x + y, [species, 'child', 'happy'], { x, y: y + 44, scale: 0.78 });
    write(draw, capitalised(species), x, y + 70, 22);
    write(draw, `Soon gets ${NEED_WORDS[soonest]}`, x, y + 95, 16, { bold: false, maxWidth: 164 });
  });
}

/** A card's last three lines: its name, what it gives, and how long it takes. */
function writeTerms(draw: PetDraw, box: MenuCard, [name, gain, length]: readonly string[]): void {
  const [bottom, opacity] = [box.y + box.height / 2, box.disabled ? 0.5 : 1];
  const style = { opacity, maxWidth: box.width - 8 };
  write(draw, name, box.x, bottom - 47, 16, style);
  write(draw, gain, box.x, bottom - 29, 13, { ...style, bold: false });
  write(draw, length, box.x, bottom - 13, 13, { ...style, bold: false });
}

function termsOf(w: PetView, care: Care): string[] {
  if (care === 'feed') {
    const lengths = FOODS.map((food) => ticksIn(w.config.foods[food].seconds));
    const [least, most] = [duration(min(...lengths)), duration(max(...lengths))];
    return ['Feed', '+ fullness', least === most ? most : `${least} to ${most}`];
  }
  const gain = pointsFrom(w.config, w.state.pet!, w.config[care], RAISES[care]);
  return [capitalised(care), `${signed(gain)} ${RAISES[care]}`, duration(ticksIn(w.config[care].seconds))];
}

function signed(points: number): string {
  return `${points < 0 ? '' : '+'}${round(points)}`;
}

export function careCard({ state }: PetView, care: Care): Card {
  const pet = state.pet!;
  const [icon, fill] = CARE_LOOKS[care];
  const timer = pet.doing[care];
  return card(timer ? WHITE : fill, (w, draw, box) => {
    const { x, y } = box;
    const angle = timer ? 0.2 * sin(w.time * 0.4) : 0;
    draw.picture(icon, x, y - 26, { scale: 0.62, angle, opacity: box.disabled ? 0.4 : 1 });
    if (!timer) return writeTerms(draw, box, termsOf(w, care));
    writeTerms(draw, box, ['Stop', '', `${countdown(w.timers.remaining(timer) ?? 0)} left`]);
    const value = 1 - shareLeft(w, pet, care);
    draw.bar({ x, y: y + 18, width: 64, height: 8, radius: 4, value, fill: LEAF, track: SAND });
  });
}

export function foodCard(food: Food): Card {
  return card(WHITE, ({ state, config }, draw, box) => {
    const [pet, meal] = [state.pet!, config.foods[food]];
    const knownFavourite = pet.tasted.includes(food) && food === config.traits[pet.species].favourite;
    const gain = pointsFrom(config, pet, meal, 'fullness', knownFavourite);
    draw.picture(food, box.x, box.y - 27, { scale: 0.78 });
    writeTerms(draw, box, [capitalised(food), `${signed(gain)} fullness`, duration(ticksIn(meal.seconds))]);
    if (knownFavourite) draw.picture('heart', box.x + 27, box.y - 46, { scale: 0.55 });
  });
}
