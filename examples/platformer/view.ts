import {
  drawMap,
  floor,
  particles,
  shakeScreen,
  sin,
  type Draw,
  type Effect,
  type Paint,
  type Point,
  type Rules,
} from 'tickwork';
import { mapOf } from './level';
import type { schema, PlatformerView } from './schema';

type PlatformerDraw = Draw<typeof schema>;

const SKY: Paint = {
  linear: [0, 0, 0, 140],
  stops: [
    [0, '#171340'],
    [0.55, '#54337a'],
    [1, '#f08a6c'],
  ],
};

function drawDistance(draw: PlatformerDraw): void {
  draw.background(SKY);
  draw.layer(0);
  for (let star = 1; star < 40; star++)
    draw.rect(((star * star * 37) % 420) - 50, (star * 53) % 97, 1, 1, {
      fill: '#fff7e0',
      opacity: 0.2 + (star % 4) / 6,
    });
  glow(draw, 250, 44, 34);
  draw.circle(250, 44, 11, { fill: '#ffeec2' });
  for (const [depth, top, fill] of [
    [0.15, 128, '#6a3f7c'],
    [0.35, 152, '#2c2456'],
  ] as const) {
    draw.layer(depth);
    // Only the stretch of hills that is on the screen, in steps that stay put as it scrolls.
    const left = floor(draw.visible.left / 8) * 8 - 24;
    const points = [left + 480, 400, left, 400];
    for (let x = left; x <= left + 480; x += 8)
      points.push(x, top + 13 * sin(x / 47 + top) + 6 * sin(x / 19));
    draw.path(points, { fill });
  }
}

function glow(draw: PlatformerDraw, x: number, y: number, radius: number): void {
  for (const part of [1, 0.7, 0.45]) draw.circle(x, y, radius * part, { fill: '#ffd35c', opacity: 0.08 });
}

function drawThings(w: PlatformerView, draw: PlatformerDraw): void {
  for (const lamp of w.lamps) if (lamp.lit) glow(draw, lamp.x, lamp.y - 8, 36 + sin(w.time / 9 + lamp.id));
  for (const firefly of w.fireflies) glow(draw, firefly.x, firefly.y, 8);
  for (const group of [w.lamps, w.mushrooms, w.thorns, w.ferries, w.fireflies, w.beetles, w.heroes])
    draw.sprites(group);
}

function ink(draw: PlatformerDraw): { fill: string; size: number; bold: boolean } {
  return { fill: '#fff7e0', size: draw.legible(9), bold: true };
}

function drawHud({ state, config, lamps }: PlatformerView, draw: PlatformerDraw): void {
  draw.hud();
  const { left, right } = draw.safeArea;
  for (let life = 0; life < config.lives; life++)
    draw.picture('heart', left + 10 + life * 10, 11, {
      opacity: life < config.lives - state.falls ? 1 : 0.25,
    });
  draw.text(`Lamps ${state.lampsLit} / ${lamps.count}`, 160, 11, ink(draw));
  draw.picture('firefly', right - 26, 10);
  draw.text(String(state.fireflies), right - 18, 11, { ...ink(draw), align: 'left' });
}

function drawNotice(draw: PlatformerDraw, heading: string, line: string): void {
  draw.rect(160, 82, 190, 104, { fill: '#1a1433', opacity: 0.85, radius: 6 });
  draw.text(heading, 160, 49, { ...ink(draw), size: 15, fill: '#ffd35c' });
  draw.text(line, 160, 69, { ...ink(draw), maxWidth: 178 });
}

/** The goal, and the keys as they are now bound. */
export function drawReady(_: PlatformerView, draw: PlatformerDraw): void {
  const keys = [
    ['Run', draw.keyName('run')],
    ['Jump', draw.keyName('jump')],
    ['Drop', draw.keyName('drop')],
  ].flatMap(([job, key]) => (key ? `${job}: ${key}` : []));
  drawNotice(draw, 'Light every lamp', keys.join('     '));
}

/** How the run ended. */
export function drawEnding({ state, lamps, fireflies }: PlatformerView, draw: PlatformerDraw): void {
  const heading = state.lampsLit === lamps.count ? 'The hill is alight' : 'The hill stays dark';
  drawNotice(draw, heading, `${state.fireflies} of ${state.fireflies + fireflies.count} fireflies`);
}

/** Dusk, two ranges of hills, the level and the interface. */
export function view(w: PlatformerView, draw: PlatformerDraw): void {
  const map = mapOf(w.config);
  const { camera } = w.state;
  draw.camera(camera.x, camera.y, 1, map);
  drawDistance(draw);
  draw.layer(1);
  drawMap(draw, map);
  drawThings(w, draw);
  drawHud(w, draw);
}

const sparks = (at: Point): Effect => particles(at, { color: '#ffd35c', count: 8, size: 3, distance: 20 });

/** What shows and is no part of the rules. */
export const effects: Rules<typeof schema>['effects'] = {
  caught: sparks,
  lit: sparks,
  stomped: sparks,
  fell: () => shakeScreen(4),
};
