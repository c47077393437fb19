import { floor, min } from '@tickwork/core';
import { GOLD } from '../art/palette';
import { boardOf } from '../board';
import { SCREEN } from '../layout';
import { enemiesOf } from '../queries';
import { mapKey, MOST_STARS, starsEarned } from '../records';
import type { TowerDefenseDraw, TowerDefenseView } from '../schema';
import type { ViewContext } from './context';
import { drawPortrait } from './portrait';
import { cover, DANGER, MUTED, NIGHT, PANEL, starRow, write, writeOutlined } from './widgets';
import { counted } from './wording';

const MIDDLE = SCREEN.width / 2;
const NOTE = { bold: false, fill: MUTED, maxWidth: 580 };
const TICKS_A_STAR = 15;

function panel(draw: TowerDefenseDraw, heading: string, y: number, height: number, color: string): void {
  draw.rect(MIDDLE, y, 630, height, { radius: 26, fill: PANEL, stroke: color, lineWidth: 3 });
  writeOutlined(draw, heading, MIDDLE, y - height / 2 + 46, 40, { fill: color, maxWidth: 580 });
}

function dim(w: TowerDefenseView, draw: TowerDefenseDraw, fill: string): void {
  draw.hud();
  const opacity = min(0.6, (w.tick - w.state.shownAt) / 30);
  cover(draw, { fill, opacity });
}

/** Before a battle: its map, and who will come. */
export function drawBriefing(context: ViewContext): void {
  const { draw, board } = context;
  const { name, waves } = board.map;
  panel(draw, name, 250, 270, GOLD);
  write(
    draw,
    `${counted(waves.length, 'wave')}. Nothing comes until you call the first.`,
    MIDDLE,
    206,
    21,
    NOTE,
  );
  const enemies = enemiesOf(board, waves.flat(), 1);
  const apart = min(116, 590 / enemies.length);
  enemies.forEach((enemy, index) => {
    const x = MIDDLE + (index - (enemies.length - 1) / 2) * apart;
    const { armour, lives = 1 } = board.content.enemies[enemy.type](1);
    const trait = enemy.flying ? 'flies' : lives > 2 ? `takes ${lives} lives` : armour ? 'armoured' : '';
    drawPortrait(context, enemy, { x, y: 272 }, min(36, apart / 2 - 2), apart - 6);
    write(draw, trait, x, 348, 17, { ...NOTE, maxWidth: apart - 6 });
  });
}

export function drawGivingUp(w: TowerDefenseView, draw: TowerDefenseDraw): void {
  const { map, browsed, wave } = w.state;
  const [kept, offered] = [w.config.maps[map], w.config.maps[browsed]];
  dim(w, draw, NIGHT);
  panel(draw, 'Give up this battle?', 320, 300, GOLD);
  write(
    draw,
    `${kept.name} · wave ${wave} of ${kept.waves.length} · ${counted(w.towers.count, 'tower')}`,
    MIDDLE,
    272,
    23,
    { maxWidth: 580 },
  );
  write(
    draw,
    `It will be lost if you start ${browsed === map ? 'again' : offered.name}.`,
    MIDDLE,
    310,
    21,
    NOTE,
  );
}

export function drawResult(w: TowerDefenseView, draw: TowerDefenseDraw): void {
  const { screen, shownAt, lives, kills, score, wave } = w.state;
  const { map } = boardOf(w);
  const won = screen === 'won';
  dim(w, draw, won ? NIGHT : '#3a0c22');
  draw.effects('confetti');
  panel(draw, won ? 'Victory!' : 'The castle has fallen', 320, 420, won ? GOLD : DANGER);
  const stars = min(starsEarned(w), floor((w.tick - shownAt) / TICKS_A_STAR));
  if (won) starRow(draw, stars, MOST_STARS, { x: MIDDLE, y: 236 }, 3.4);
  else draw.picture('boss', MIDDLE, 246, { scale: 2 });
  const best = draw.profile.best[mapKey(map)] ?? 0;
  const record = best === 0 ? '' : best === score ? ' · your best' : ` · best ${best}`;
  write(draw, `Score ${score}${record}`, MIDDLE, 324, 30, { maxWidth: 580 });
  const detail = won ? `${counted(lives, 'life', 'lives')} left` : `wave ${wave} of ${map.waves.length}`;
  write(draw, `${kills} stopped · ${detail}`, MIDDLE, 366, 21, NOTE);
}
