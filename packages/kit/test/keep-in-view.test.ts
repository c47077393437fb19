import { createSim, defineGame } from '@tickwork/core';
import { keepInView } from '@tickwork/kit';

function cameraFor(points, room?) {
  const game = defineGame({
    id: 'sofa',
    width: 400,
    height: 200,
    expandsTo: { width: 400, height: 800 },
    view: (_, draw) => keepInView(draw, points, { margin: 50, zoom: 1.5 }),
  });
  return createSim(game).scene({ room }).camera;
}

test('points that fit are centred, at the zoom that was asked for', () => {
  expect(
    cameraFor([
      { x: 0, y: 0 },
      { x: 100, y: 20 },
    ]),
  ).toEqual({ x: 50, y: 10, zoom: 1.5 });
});

test('the camera zooms out as far as the window needs, margin included', () => {
  const apart = [
    { x: 0, y: 0 },
    { x: 0, y: 300 },
  ];
  expect(cameraFor(apart).zoom).toBe(0.5);
  expect(cameraFor(apart, { width: 400, height: 800 }).zoom).toBe(1.5);
});

test('with no points the camera stays where it was', () => {
  expect(cameraFor([])).toEqual({ x: 200, y: 100, zoom: 1 });
});
