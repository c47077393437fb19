import { cameraAt, createSim, defineGame, screenToWorld } from '@tickwork/core';

const EXPANDING = { expandsTo: { width: 400, height: 300 } };

function gameWith(extras, view?) {
  return defineGame({ id: 'fit', width: 200, height: 100, view, ...extras });
}

/** What a view gives back in a room, and its scene. */
function seen(extras, room, look = (draw) => draw.visible) {
  let result;
  const scene = createSim(gameWith(extras, (_, draw) => (result = look(draw)))).scene({ room });
  return { result, scene, fit: scene.fit };
}

test('a game is letterboxed unless it expands and its host lets it', () => {
  const own = { left: 0, top: 0, width: 200, height: 100 };
  expect(seen({}, { width: 400, height: 400 }).fit).toMatchObject({ x: 0, y: 100, scale: 2, visible: own });
  expect(seen(EXPANDING, { width: 400, height: 400, fit: 'letterbox' }).result).toMatchObject(own);
  expect(seen(EXPANDING, undefined)).toMatchObject({ result: own, fit: undefined });
});

test('a game expands about its middle, as far as its bounds', () => {
  expect(seen(EXPANDING, { width: 400, height: 400 }).result).toMatchObject({
    top: -50,
    bottom: 150,
    width: 200,
  });
  expect(seen(EXPANDING, { width: 2000, height: 100 }).result).toMatchObject({ left: -100, right: 300 });
});

test('whole pixels are those of the device, and a room too small for one still shows it all', () => {
  const scaleIn = (width, pixelRatio) =>
    seen({}, { width, height: 900, fit: 'pixels', pixelRatio }).fit.scale;
  expect([scaleIn(590, 1), scaleIn(590, 2), scaleIn(100, 1)]).toEqual([2, 2.5, 0.5]);
});

test("the game's own screen is clear of a notch, and the world shows beneath it", () => {
  const { fit } = seen(EXPANDING, {
    width: 240,
    height: 100,
    insets: { left: 40, top: 0, right: 0, bottom: 0 },
  });
  expect(fit).toMatchObject({
    scale: 1,
    visible: { left: -40, right: 200 },
    safeArea: { left: 0, right: 200 },
  });
});

test('a view can show another part of its screen, but not in a letterbox', () => {
  const look = (draw) => (draw.fit({ x: 50, y: 50, width: 100, height: 100 }), draw.visible);
  expect(seen(EXPANDING, { width: 300, height: 300 }, look).result).toMatchObject({ left: 0, width: 100 });
  expect(seen(EXPANDING, { width: 300, height: 300, fit: 'letterbox' }, look).result.width).toBe(200);
});

test('a phone is told from a desktop and from a small box', () => {
  const compactIn = (width, height) => seen(EXPANDING, { width, height }, (draw) => draw.compact).result;
  expect([compactIn(360, 640), compactIn(750, 342), compactIn(1920, 1080), compactIn(400, 400)]).toEqual([
    'portrait',
    'landscape',
    false,
    false,
  ]);
});

test('a part of the interface lands in the rectangle that it is given, and sizes follow it', () => {
  const { result, scene } = seen({}, { width: 100, height: 50 }, (draw) => {
    draw.hud({ x: 5, y: 5, width: 10, height: 10 }, { x: 180, y: 20, width: 40, height: 60 });
    return [draw.pixels(40), draw.legible(1), draw.legible(30)];
  });
  const camera = cameraAt(scene, scene.layers[0]);
  expect(screenToWorld({ ...scene, camera }, { x: 160, y: 0 })).toEqual({ x: 0, y: 0 });
  expect(result).toEqual([20, 5.5, 30]);
});

test('the camera keeps all that shows inside the world, unless the pointer aims through it', () => {
  const cameraX = (extras) =>
    seen(extras, { width: 400, height: 100 }, (draw) => draw.camera(0, 0, 1, { width: 900, height: 900 }))
      .scene.camera.x;
  expect([cameraX(EXPANDING), cameraX({ ...EXPANDING, pointer: true })]).toEqual([200, 100]);
});

test('the pointer reaches as far as the game expands, and no farther', () => {
  const sim = createSim(gameWith({ ...EXPANDING, pointer: true }));
  sim.step({ pointer: { x: -100, y: 200 } });
  expect(sim.world.input.pointer).toMatchObject({ x: -100, y: 200 });
  expect(() => sim.step({ pointer: { x: -101, y: 0 } })).toThrow('a number from -100 to 300');
});

test('a game cannot expand to less than its screen', () => {
  expect(() => gameWith({ expandsTo: { width: 400, height: 99 } })).toThrow(
    'expandsTo.height must be a number from 100 up',
  );
});
