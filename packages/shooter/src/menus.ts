import { ceil, min } from '@tickwork/core';
import { showScreen, type Menu, type MenuItem } from '@tickwork/kit';
import { TICKS_PER_SECOND } from './config';
import { nextLevel, startLevel, statusOf } from './levels';
import type { ShooterSchema, ShooterView, ShooterWorld } from './schema';
import { footerBox, levelCard, placeLevelSelect } from './view/level-select';
import { inHalf } from './view/theme';
import { inLowerHalf } from './view/title';

type Item = MenuItem<ShooterSchema>;

export const LEVELS_A_PAGE = 6;

/** Shows a page of the level select, counting from 0. */
export function showLevels(w: ShooterWorld, { page }: { page: number }): void {
  showScreen(w, 'levels');
  w.state.page = min(page, ceil(w.config.levels.length / LEVELS_A_PAGE) - 1);
}

const play = (label: string, level: number): Item => ({ label, choose: (w) => startLevel(w, level) });
const again = (label: string, level: number): Item => ({ ...play(label, level), shortcut: 'restart' });
const levels = (label: string, page = 0): Item => ({ label, choose: (w) => showLevels(w, { page }) });

/** The item that a countdown chooses, with the seconds that are left. */
function onward(w: ShooterView, label: string): Item {
  const left = w.timers.remaining(w.state.countdown);
  const text = left === undefined ? label : `${label} (${ceil(left / TICKS_PER_SECOND)} s)`;
  return { ...play(label, nextLevel(w)), text };
}

export const titleMenu: Menu<ShooterSchema> = {
  items: (w) => [onward(w, 'Play'), levels('Levels')],
  y: 456,
  width: 240,
  height: 54,
  gap: 10,
  layout: inLowerHalf,
};

export const resultMenu: Menu<ShooterSchema> = {
  items(w) {
    const { level, outcome } = w.state;
    if (outcome === 'failed') return [again('Try again', level), levels('Levels')];
    const label = statusOf(w) === 'won' ? 'New game' : 'Next level';
    return [onward(w, label), [again('Replay level', level), levels('Levels')]];
  },
  y: 456,
  width: 340,
  height: 54,
  layout: (draw) => inHalf(draw, 'right', 340, 640),
};

export const levelMenu: Menu<ShooterSchema> = {
  items({ config, state: { page } }) {
    const first = page * LEVELS_A_PAGE;
    const cards = config.levels.slice(first, first + LEVELS_A_PAGE).map(({ name }, index) => {
      const level = first + index + 1;
      return { ...play(`Level ${level}: ${name}`, level), ...levelCard(level, index) };
    });
    const footer: Item[] = [{ label: 'Back', choose: (w) => showScreen(w, 'title') }];
    if (page > 0) footer.push(levels('Earlier', page - 1));
    if (first + LEVELS_A_PAGE < config.levels.length) footer.push(levels('Later', page + 1));
    return [
      cards.slice(0, 2),
      cards.slice(2, 4),
      cards.slice(4),
      footer.map((item) => ({ ...item, box: footerBox })),
    ];
  },
  y: 142,
  width: 444,
  height: 144,
  layout: placeLevelSelect,
};
