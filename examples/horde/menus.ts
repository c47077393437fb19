import { closeScreen, showScreen, type MenuItem, type Screen } from 'tickwork';
import { BOONS, chooser, level, rank } from './boons';
import { muster } from './heroes';
import type { schema } from './schema';
import { GOLD, INK, label, type Pen } from './view';

export function heading(draw: Pen, title: string, detail: string): void {
  draw.hud();
  draw.rect(320, 180, 2000, 2000, { fill: INK, opacity: 0.6 });
  draw.text(title, 320, 80, { ...label(draw, 40), fill: GOLD, lineWidth: 6 });
  draw.text(detail, 320, 108, { ...label(draw), verticalAlign: 'top', lineHeight: 1.5 });
}

const play: MenuItem<typeof schema> = { label: 'Begin the night', choose: (w) => showScreen(w, 'night') };
export const playMenu = { y: 250, width: 220, guardTicks: 30, items: [play] };

const CARD_ROW = { y: 205, width: 340, height: 140, guardTicks: 30 };
const card = ({ name, text }: (typeof BOONS)[number]): MenuItem<typeof schema> => ({
  label: `${name}: ${text}`,
  choose(w) {
    w.state.boons.push(name);
    if (name === 'vigour') for (const hero of w.heroes) hero.wounds = 0;
    muster(w);
    closeScreen(w);
  },
  view(w, draw, { x, y, selected }) {
    draw.picture(name, x, y - 40, { scale: selected ? 4 : 3 });
    draw.text(`${name} ${rank(w, name) + 1}`, x, y + 2, { ...label(draw, 15), fill: GOLD });
    draw.text(text, x, y + 20, { ...label(draw), wrap: 94, verticalAlign: 'top' });
  },
});

export const levelUp: Screen<typeof schema> = {
  over: 'night',
  paused: true,
  enter: (w) => w.emit('levelled'),
  view(w, draw) {
    const seat = chooser(w);
    heading(draw, `Level ${level(w) + 1}`, seat === undefined ? 'Choose' : `Player ${seat + 1} chooses`);
  },
  menu: {
    ...CARD_ROW,
    seat: chooser,
    items: ({ state }) => [BOONS.filter(({ name }) => state.offers.includes(name)).map(card)],
  },
};
