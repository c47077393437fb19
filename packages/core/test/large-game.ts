import { axis, block, button, createSim, defineGame, listOf, oneOf } from 'tickwork';
import { menuControls, screenState, showScreen, withScreens } from 'tickwork';
import type { Game, ReadonlySprite, Rules, SchemaOf, Sim, Sprite, World } from 'tickwork';

// A game of a real one's size, in which type-errors.test.ts makes its slips.
const look = block('red');
const rules = defineGame({
  config: {
    shipSpeed: 3,
    reloadTicks: 9,
    startingLives: 3,
    gravity: 1,
    waveSize: 8,
    bossEvery: 5,
    dropChance: 0.1,
    shieldTicks: 90,
    friction: 1,
  },
  state: {
    ...screenState('title', 'play', 'over'),
    score: 0,
    lives: 3,
    wave: 0,
    combo: 0,
    multiplier: 1,
    bombsLeft: 2,
    cleared: false,
    history: listOf(0),
  },
  art: {
    ship: look,
    shipHurt: look,
    shipShielded: look,
    drone: look,
    droneAngry: look,
    bomber: look,
    asteroid: look,
    asteroidSmall: look,
    bullet: look,
    missile: look,
    explosion: look,
    sparkle: look,
    coinSpinning: look,
    heartFull: look,
    heartEmpty: look,
    bossIdle: look,
    bossCharging: look,
    bossDying: look,
    background: look,
    portalOpen: look,
  },
  groups: {
    ships: { look: 'ship', width: 16, fields: { shield: 0, reload: 0 } },
    enemies: {
      look: 'drone',
      fields: {
        health: 3,
        armour: 0,
        bounty: 10,
        mood: oneOf('calm', 'angry'),
        targetId: 0,
        cooldown: 0,
        homeX: 0,
        homeY: 0,
        stunned: false,
        route: listOf(0),
      },
    },
    asteroids: { look: 'asteroid', shape: 'circle', fields: { health: 9, spin: 0 } },
    bombers: { look: 'bomber', fields: { health: 5 } },
    bullets: { look: 'bullet', swept: true, lifetime: 60, fields: { damage: 1 } },
  },
  unions: { hostiles: ['enemies', 'asteroids', 'bombers'] },
  input: {
    steer: axis('KeyA', 'KeyD'),
    thrust: button('KeyW'),
    fire: button('Space'),
    bomb: button('KeyB'),
    ...menuControls(),
  },
  commands: { upgrade: { level: 0 }, surrender: {} },
  timers: { nextWave: null, recover: 'enemies' },
  events: { fired: {}, exploded: { x: 0, y: 0 }, waveCleared: {}, shieldLost: {}, coinTaken: {} },
  id: 'slips',
  width: 320,
  height: 240,
  onCommand: { upgrade: (w, command) => void (w.state.lives += command.level), surrender() {} },
  onTimer: { nextWave() {}, recover: (_, owner) => void owner.cooldown-- },
  effects: { exploded: () => ({ ticks: 'explosion', draw: (draw) => draw.picture('sparkle', 0, 0) }) },
  update(w) {
    for (const enemy of w.enemies) enemy.armour = enemy.bounty;
    for (const hostile of w.hostiles) if (hostile.group === 'asteroids') hostile.spin++;
    for (const hostile of w.hostiles) hostile.health--;
    w.collide(w.bullets, w.enemies, (bullet, enemy) => (enemy.health -= bullet.damage));
    w.enemies.spawn({ targetId: 1 });
    const spawned = w.enemies.spawn({ look: 'droneAngry' });
    spawned.look = 'bossIdle';
    spawned.mood = 'angry';
    spawned.play('bossDying');
    w.state.combo += w.config.shipSpeed * w.input.steer;
    if (w.pressed('fire')) w.emit('exploded', { x: 1, y: 2 });
    w.timers.after(9, 'nextWave');
    w.ships.move();
  },
  view(w, draw) {
    for (const seen of w.enemies) draw.picture('heartFull', seen.homeX, w.state.multiplier);
    for (const seen of w.hostiles) draw.text(`${seen.health}`, 0, 0);
  },
});

export const game = withScreens(rules, {
  title: { menu: [{ label: 'Play', choose: (w) => showScreen(w, 'play') }] },
  play: {},
  over: { paused: true },
});

type Slips = SchemaOf<typeof game>;
export const isStunned = (helped: Sprite<Slips, 'enemies'>) => helped.stunned;
export const homeOf = (helped: ReadonlySprite<Sprite<Slips, 'enemies'>>) => helped.homeY;
export const waveOf = (w: World<Slips>) => w.state.wave + [...w.enemies].filter(isStunned).map(homeOf).length;

const sim = createSim(game, { config: { gravity: 2 } });
sim.step({ thrust: true, commands: [{ type: 'upgrade', level: 1 }] });
sim.on('shieldLost', () => {});

export const copy: typeof game = { ...game, id: 'copy', score: (w) => w.asteroids.first()!.spin };
export const redefined = defineGame({ ...game, id: 'redefined', score: (w) => w.ships.first()!.shield });
export const migrated = defineGame({ ...game, version: 2, state: { cents: 0 }, score: (w) => w.state.cents });

// None of these needs a cast.
const shared: Rules<Slips>['effects'] = {};
export const decorated = defineGame({
  ...game,
  effects: { ...shared, coinTaken: (event) => event && false },
});
export const erased: [Game, Sim] = [game, sim];
export const bounty: number = sim.inspect().groups.enemies[0].bounty;
for (const item of sim.scene().layers[0].items) if (item.type === 'button') sim.step(item.input);
