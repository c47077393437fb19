import { createSim, defineGame } from '@tickwork/core';
import { createRenderer } from '@tickwork/render-canvas';
import { createCanvas } from 'canvas';
import { BLUE, boxOf, GREEN, RED } from './stage';

test('an expanded scene fills the canvas, with its world in the middle and its interface where it was put', () => {
  const game = defineGame({
    id: 'wide',
    width: 100,
    height: 100,
    expandsTo: { width: 300, height: 100 },
    view(_, draw) {
      draw.background(BLUE);
      draw.rect(0, 50, 10, 10, { fill: RED });
      draw.hud(
        { x: 0, y: 0, width: 2, height: 2 },
        { x: draw.safeArea.right - 10, y: 10, width: 20, height: 20 },
      );
      draw.rect(0, 0, 2, 2, { fill: GREEN });
    },
  });
  const context = createCanvas(400, 200).getContext('2d');
  createRenderer(context).draw(createSim(game).scene({ room: { width: 200, height: 100 } }));
  expect([BLUE, RED, GREEN].map((color) => boxOf(context, color))).toEqual([
    [0, 0, 400, 200],
    [90, 90, 20, 20],
    [360, 0, 40, 40],
  ]);
});
