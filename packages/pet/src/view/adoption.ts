import { INK, WHITE } from '../art/palette';
import { SPECIES } from '../names';
import { SUGGESTED_NAMES } from '../naming';
import type { PetView } from '../schema';
import { drawEgg, drawPet } from './figure';
import { drawMeadow } from './outdoors';
import {
  drawRefusal,
  GROUND,
  heading,
  MIDDLE,
  NAME_PLATE,
  overPicture,
  panel,
  WIDTH,
  write,
  type PetDraw,
} from './theme';

function drawParade(w: PetView, draw: PetDraw): void {
  SPECIES.forEach((species, index) => {
    const stance = {
      x: 64 + index * 97,
      y: GROUND + (index % 3 ? 14 : -4),
      scale: 0.66,
      hop: index % 2 ? 0 : 16,
    };
    drawPet(
      draw,
      w.time + index * 19,
      [species, index % 3 ? 'child' : 'adult', index % 2 ? 'happy' : 'play'],
      stance,
    );
  });
}

export function drawTitle(w: PetView, draw: PetDraw): void {
  drawMeadow(draw, w.time);
  drawParade(w, draw);
  overPicture(draw);
  heading(draw, 'Pocket Pet', 112, 58);
  panel(draw);
  write(draw, 'Hatch a friend and help it grow old.', MIDDLE, 446, 19);
  write(draw, 'It lives on while you are away.', MIDDLE, 480, 18, { bold: false });
  drawRefusal(w, draw);
}

export function drawChoice(w: PetView, draw: PetDraw): void {
  drawMeadow(draw, w.time);
  overPicture(draw);
  heading(draw, 'Choose a pet', 48, 36);
  if (draw.compact === 'landscape') panel(draw);
  drawRefusal(w, draw);
}

/** Sideways, the cards shrink into the panel. */
export function placeSpecies(draw: PetDraw): void {
  if (draw.compact !== 'landscape') return;
  draw.hud({ x: MIDDLE, y: 332, width: WIDTH, height: 496 }, { ...draw.safeArea, x: MIDDLE, width: WIDTH });
}

export function drawNaming(w: PetView, draw: PetDraw): void {
  const { chosen, typedName } = w.state;
  const { x, y, width, height } = NAME_PLATE;
  drawMeadow(draw, w.time);
  drawEgg(draw, w.time, chosen, 0, { x: MIDDLE, y: GROUND, scale: 1.4 });
  overPicture(draw);
  heading(draw, `Your ${chosen} egg`, 48, 36);
  panel(draw);
  write(draw, 'What is its name?', MIDDLE, 418, 19);
  draw.rect(x, y, width - 3, height - 3, { radius: 15, fill: WHITE, stroke: INK, lineWidth: 3 });
  write(draw, typedName || SUGGESTED_NAMES[chosen], x, y, 24, { maxWidth: width - 24 });
  drawRefusal(w, draw);
}
