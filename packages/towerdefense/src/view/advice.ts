import { clamp, min, type Rectangle } from '@tickwork/core';
import { CREAM, GOLD } from '../art/palette';
import { CELL_SIZE } from '../cells';
import { nextLevel } from '../construction';
import { cameraOf, SCREEN, screenAtCell } from '../layout';
import { waves } from '../queries';
import { explain } from '../refusals';
import type { TowerDefenseDraw } from '../schema';
import { statsAt } from '../tower-builder';
import type { ViewContext } from './context';
import { drawBriefing } from './dialogs';
import { objection } from './placement';
import { DANGER, PANEL, SKY, withKey, write } from './widgets';
import { changes, summary } from './wording';

const REFUSAL_TICKS = 90;

function pill(draw: TowerDefenseDraw, text: string, x: number, y: number, fill: string): void {
  const width = min(text.length * draw.legible(19) * 0.6 + 28, SCREEN.width - 16);
  const middle = clamp(x, width / 2 + 8, SCREEN.width - width / 2 - 8);
  draw.rect(middle, y, width, 34, { radius: 17, fill: PANEL, opacity: 0.88 });
  write(draw, text, middle, y + 1, 19, { fill, maxWidth: width - 20 });
}

/** The one thing that is most worth saying, and its colour. */
function advice({ w, draw, board: { catalogue } }: ViewContext): [text: string, fill: string] | undefined {
  const [chosen, selected] = [catalogue[w.state.chosen], w.towers.get(w.state.selected)];
  const upgrade = selected && nextLevel(w, selected);
  if (upgrade)
    return [`Upgrade: ${changes(statsAt(catalogue[selected.model], selected.rank), upgrade)}`, GOLD];
  if (chosen) return [`${chosen.name}: ${summary(chosen, chosen)}`, CREAM];
  if (w.paused) return ['Paused: you can still build', GOLD];
  if (w.towers.count === 0) return ['Pick a tower below, then a patch of grass', CREAM];
  if (w.state.screen === 'ready')
    return [withKey(draw, 'Call the first wave when you are ready', 'callWave'), CREAM];
}

/** Over the map: why something is refused, what a tower does, and a warning of enemies that fly. */
export function drawAdvice(context: ViewContext, opening: Rectangle): void {
  const { w, draw } = context;
  const { screen, cursorX, cursorY, cursorShown, chosen, selected, refusal, refusalAt } = w.state;
  if (screen === 'ready' && chosen < 0 && w.towers.count === 0) drawBriefing(context);
  const cursor = screenAtCell(w, { x: cursorX, y: cursorY });
  const [top, bottom] = [opening.y - opening.height / 2, opening.y + opening.height / 2];
  const inTheWay = (cursorShown || selected !== 0) && cursor.y > bottom - 110;
  const [x, y, inward] = [SCREEN.width / 2, inTheWay ? top + 24 : bottom - 24, inTheWay ? 38 : -38];
  const age = w.tick - refusalAt;
  const jolt = age < 12 ? (age % 4 < 2 ? 4 : -4) : 0;

  const reason = objection(context);
  const line = advice(context);
  const refused = age < REFUSAL_TICKS && refusal !== reason;
  if (refused) pill(draw, explain(refusal), x + jolt, y, DANGER);
  else if (line) pill(draw, line[0], x, y, line[1]);
  const flier = waves(w).next?.enemies.find(({ flying }) => flying);
  if (flier)
    pill(
      draw,
      `Next wave: the ${flier.name} flies over ground-only towers`,
      x,
      refused || line ? y + inward : y,
      SKY,
    );
  if (!reason) return;
  const clear = (cameraOf(w).zoom * CELL_SIZE) / 2 + 24;
  pill(draw, explain(reason), cursor.x + jolt, cursor.y + (cursor.y < top + 110 ? clear : -clear), DANGER);
}
