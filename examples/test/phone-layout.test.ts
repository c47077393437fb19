import { cameraAt, createRandom, createSim } from 'tickwork';
import { pet } from 'tickwork/pet';
import { shooter } from 'tickwork/shooter';
import { spacewar } from 'tickwork/spacewar';
import { towerDefense } from 'tickwork/towerdefense';
import { horde } from '../horde/game';
import { platformer } from '../platformer/game';
import { pong } from '../pong/game';

/** Two small phones, whole and less the toolbar, and a larger one with a notch. */
const ROOMS = [
  { width: 360, height: 640 },
  { width: 360, height: 596 },
  { width: 750, height: 342 },
  { width: 698, height: 342 },
  { width: 745, height: 390, insets: { left: 47, top: 0, right: 0, bottom: 21 } },
];
const SLACK = 0.01;

/** What of a scene is too small, out of sight or in another's way, measured in CSS pixels. */
function faultsOf(scene) {
  const { scale, safeArea } = scene.fit;
  const faults = [];
  const buttons = [];
  for (const layer of scene.layers) {
    const { x, y, zoom } = cameraAt(scene, layer);
    for (const item of layer.items) {
      if (item.type !== 'text' && item.type !== 'button') continue;
      const text = item.text ?? item.label;
      const size = item.size ?? (item.type === 'text' ? 16 : Math.min(20, item.height * 0.45));
      if (text !== '' && size * zoom * scale < 11 - SLACK) faults.push(`"${text}" is small`);
      const at = { x: (item.x - x) * zoom + scene.width / 2, y: (item.y - y) * zoom + scene.height / 2 };
      const [width, height] = [item.width * zoom, item.height * zoom];
      if (item.type === 'button') buttons.push({ ...at, width, height, label: item.label });
    }
  }
  for (const button of buttons) {
    const { x, y, width, height, label } = button;
    const others = buttons.filter((other) => other !== button);
    const apart = Math.min(...others.map((other) => Math.hypot(other.x - x, other.y - y)));
    if (Math.max(Math.min(width, height), apart) * scale < 40 - SLACK) faults.push(`${label} is hard to hit`);
    const overlaps = (other) =>
      2 * Math.abs(other.x - x) < width + other.width && 2 * Math.abs(other.y - y) < height + other.height;
    if (others.some(overlaps)) faults.push(`${label} overlaps another button`);
    if (
      2 * Math.abs(x - safeArea.x) + width > safeArea.width + 1 ||
      2 * Math.abs(y - safeArea.y) + height > safeArea.height + 1
    )
      faults.push(`${label} is outside the safe area`);
  }
  return faults;
}

/** Visits the present state, and each that is a few buttons away. */
function pressAround(sim, visit, depth) {
  visit(sim);
  if (depth === 0) return;
  const before = sim.snapshot();
  for (const { input, type } of sim.scene().layers.flatMap(({ items }) => items)) {
    if (type !== 'button') continue;
    sim.step(input);
    pressAround(sim, visit, depth - 1);
    sim.restore(before);
  }
}

const show = (screen) => (sim) => sim.arrange((w) => void (w.state.screen = screen));
const send = (command) => (sim) => sim.step({ commands: [command] });
const seatFour = (sim) => sim.step({ players: [{}, {}, {}, {}] });
const selectTower = (sim) => sim.arrange((w) => void (w.state.selected = w.towers.first().id));

/** Each game, and the ways from its bot's play to what that play does not show. */
const GAMES = [
  [shooter, [show('result'), seatFour, (sim) => [seatFour, show('result')].forEach((go) => go(sim))]],
  [spacewar, ['ready', 'paused', 'victory', 'defeat'].map(show)],
  [
    towerDefense,
    [selectTower, send({ type: 'openMenu' }), ...['won', 'lost', 'suspended', 'givingUp'].map(show)],
  ],
  [pet, [show('pantry'), send({ type: 'greet', awayTicks: 600 })]],
  [pong, [show('over')]],
  [horde, [show('over'), (sim) => (sim.arrange((w) => void (w.state.gems = 99)), sim.step())]],
  [platformer, [show('over')]],
];

describe.each(GAMES.map(([game, detours]) => [game.id, game, detours]))('%s', (_, game, detours) => {
  test('on a phone, every screen has text of 11 px, and buttons of 40 px or as far apart', () => {
    const faults = new Set();
    const seen = new Set();
    function visit(sim) {
      const hash = sim.hash();
      for (const room of ROOMS) {
        const scene = sim.scene({ room });
        seen.add(scene.screen);
        for (const fault of faultsOf(scene))
          faults.add(`${scene.screen}, ${room.width} by ${room.height}: ${fault}`);
      }
      expect(sim.hash()).toBe(hash);
    }

    const sim = createSim(game, { seed: 'phone' });
    const bot = game.bot(createRandom('phone'));
    pressAround(sim, visit, 2);
    for (let tick = 0; tick < 1200; tick++) {
      sim.step(bot(sim.world));
      if (tick % 40 === 0) visit(sim);
    }
    const played = sim.snapshot();
    for (const detour of detours) {
      detour(sim);
      pressAround(sim, visit, 1);
      sim.restore(played);
    }
    expect([...faults]).toEqual([]);
    expect([...seen].sort()).toEqual([...game.state.screen.$spec.options].sort());
  });
});
