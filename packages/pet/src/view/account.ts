import { max } from '@tickwork/core';
import { ALARM, CREAM, INK, SOFT_INK, WHITE } from '../art/palette';
import { SHORT_ABSENCE_TICKS } from '../config';
import { condition, forecast } from '../outlook';
import type { PetView, ReadonlyPet } from '../schema';
import { describeNews, duration } from '../words';
import { drawSurroundings } from './home';
import { drawRefusal, MIDDLE, panel, PANEL_TOP, WIDTH, write, type PetDraw } from './theme';

const LINE_HEIGHT = 23;
/** With more news than this, the panel rises to hold it all. */
const USUAL_LINES = 4;
/** Sideways, the panel is as tall as the screen, and has space for a full diary. */
const SIDEWAYS_TOP = 302;

function drawOutlook(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  const next = forecast(w, pet);
  const height = next ? 62 : 40;
  const [fill, ink] = pet.sad && !pet.death ? [ALARM, WHITE] : [CREAM, INK];
  draw.rect(MIDDLE, 65 + height / 2, WIDTH - 24, height, { radius: 20, fill, stroke: INK, lineWidth: 3 });
  write(draw, condition(w, pet), MIDDLE, 86, 20, { fill: ink });
  if (next) write(draw, next, MIDDLE, 110, 16, { fill: ink, bold: false });
}

/** How the pet is and what comes next, and below that, the news of the absence. */
export function drawWelcome(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  const { from, ticks } = w.state.away ?? { from: w.time, ticks: 0 };
  const untold = w.state.diary.filter(({ at, told }) => at > from && !told);
  const risen = PANEL_TOP - max(0, untold.length - USUAL_LINES) * LINE_HEIGHT;
  const top = draw.compact === 'landscape' ? SIDEWAYS_TOP : risen;
  drawSurroundings(w, draw, pet);
  drawOutlook(w, draw, pet);
  panel(draw, top);
  // After a clock is set back, an absence of unknown length comes as none.
  const length = ticks < SHORT_ABSENCE_TICKS ? '' : `, after ${duration(ticks)}`;
  write(draw, `Welcome back${length}`, MIDDLE, top + 26, 19);
  untold.forEach(({ at, news, age }, index) => {
    const y = top + 54 + index * LINE_HEIGHT;
    write(draw, describeNews(w, news, age), 24, y, 16, { align: 'left', bold: false, maxWidth: 226 });
    const style = { align: 'right', bold: false, fill: SOFT_INK, maxWidth: 140 } as const;
    write(draw, `${duration(w.time - at)} ago`, WIDTH - 24, y, 16, style);
  });
  if (untold.length === 0) write(draw, welcomeOf(pet), MIDDLE, 476, 17, { bold: false, fill: SOFT_INK });
  drawRefusal(w, draw);
}

function welcomeOf({ death, sad }: ReadonlyPet): string {
  return death ? 'Your pet is at rest.' : sad ? 'Your pet needs you.' : 'Your pet is glad that you came.';
}
