import { block, createBot, createSim, defineGame, particles, playLook, type Status } from 'tickwork';
import { mount } from 'tickwork/browser';
import { simulation } from 'tickwork/eslint';
import { inspector } from 'tickwork/inspector';
import { renderPng } from 'tickwork/node';
import { pet } from 'tickwork/pet';
import { createRenderer } from 'tickwork/render-canvas';
import { shooter } from 'tickwork/shooter';
import { spacewar } from 'tickwork/spacewar';
import { script } from 'tickwork/testing';
import { towerDefense } from 'tickwork/towerdefense';

const sim = createSim(shooter, { seed: 'abc', config: { startLevel: 2 } });
sim.step(createBot(shooter)(sim));

export const status: Status = sim.status;
export const enemies: number = script(shooter).wait(1).world.enemies.count;
export const png: Promise<Uint8Array> = renderPng(createSim(spacewar).scene());
export const page = mount(towerDefense, document.body, { plugins: [inspector()] });
export const renderer = createRenderer(new OffscreenCanvas(1, 1).getContext('2d')!);
export const lint: object = simulation;

// These would compile if the types had decayed to `any`.
// @ts-expect-error There is no such event.
sim.on('enemyKiled', () => {});
// @ts-expect-error There is no such setting.
createSim(pet, { config: { spices: 'fox' } });

export const showy = defineGame({
  id: 'showy',
  width: 1,
  height: 1,
  art: { boom: block('red') },
  events: { hit: { x: 0, y: 0 }, won: {}, lost: {} },
  effects: {
    hit: (hit) => [playLook('boom', hit), particles(hit), particles(hit, { look: 'boom' })],
    // @ts-expect-error This event has no position.
    won: (won) => particles(won),
    // @ts-expect-error The art has no such look.
    lost: () => playLook('bang', 1),
  },
});

// Their declarations can be written only if the package exports every type that they name.
export const ownVariant = { ...showy, id: 'own-variant' };
export const shooterVariant = { ...shooter, id: 'variant' };
export const towerDefenseVariant = { ...towerDefense, id: 'variant' };
export const spacewarVariant = { ...spacewar, id: 'variant' };
// This one's type is longer than the compiler will spell out, so it has to be named.
export const petVariant: typeof pet = { ...pet, id: 'variant' };

defineGame({
  id: 'sorted',
  width: 1,
  height: 1,
  groups: { hens: { fields: { rank: 0, eggs: 0, name: '' } }, posts: { fields: { rank: 0 } } },
  unions: { all: ['hens', 'posts'] },
  view(w, draw) {
    draw.sprites(w.all, { sortBy: 'rank' });
    // @ts-expect-error A post has no eggs.
    draw.sprites(w.all, { sortBy: 'eggs' });
    // @ts-expect-error A name is no number.
    draw.sprites(w.hens, { sortBy: 'name' });
  },
});
