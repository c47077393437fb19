import { axis, block, clamp, defineGame, disc, max } from 'tickwork';
import { menuControls, particles, screenState, showScreen, withScreens } from 'tickwork';

const rules = defineGame({
  id: 'catcher',
  title: 'Catcher',
  width: 480,
  height: 360,
  config: { basketSpeed: 6, fallSpeed: 2.5, speedUp: 0.1, dropTicks: 50, lives: 3 },
  state: { ...screenState('title', 'play', 'over'), caught: 0, missed: 0 },
  input: {
    move: axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD'], { label: 'Move', gamepad: 0 }),
    ...menuControls(),
  },
  art: { basket: block('#7dd3fc'), star: disc('#fde047') },
  groups: {
    baskets: { look: 'basket', width: 72, height: 14 },
    stars: { look: 'star', width: 16, shape: 'circle' },
  },
  timers: { drop: null },
  events: { started: {}, caught: { x: 0, y: 0, score: 0 } },
  effects: { caught: (at) => particles(at, { color: '#fde047' }) },
  profile: { best: 0 }, // It outlives a run, and the page keeps it.
  records: { caught: (profile, { score }) => void (profile.best = max(profile.best, score)) },
  runStarts: 'started',

  onTimer: {
    drop({ stars, random, config, state }) {
      stars.spawn({ x: random.range(80, 400), y: -8, vy: config.fallSpeed + config.speedUp * state.caught });
    },
  },
  score: (w) => w.state.caught,
  status: (w) => (w.state.screen === 'over' ? 'lost' : 'playing'),
  view({ stars, baskets, state, config }, draw) {
    draw.background('#0b1020');
    draw.sprites(stars);
    draw.sprites(baskets);
    draw.hud();
    draw.text(`Stars ${state.caught}`, 16, 24, { align: 'left' });
    draw.text(`Lives ${config.lives - state.missed}`, 240, 24);
    draw.text(`Best ${draw.profile.best}`, 464, 24, { align: 'right' });
  },
  bot: () => (w) => {
    const [star, basket] = [w.stars.first(), w.baskets.first()];
    if (!basket) return { confirm: true };
    return star && { move: clamp((star.x - basket.x) / w.config.basketSpeed, -1, 1) };
  },
});

/** Catch the stars, which fall ever faster. Three misses end the run. */
export const catcher = withScreens(rules, {
  title: {
    view: (_, draw) => draw.text('Catcher', 240, 140, { size: 48 }),
    menu: [{ label: 'Play', choose: (w) => showScreen(w, 'play') }],
  },
  play: {
    clears: 'all',
    enter(w) {
      w.baskets.spawn({ x: 240, y: 336 });
      w.timers.every(w.config.dropTicks, 'drop');
      w.emit('started');
    },
    update(w) {
      const basket = w.baskets.first()!;
      basket.x = clamp(basket.x + w.input.move * w.config.basketSpeed, 36, 444);
      w.stars.move();
      w.collide(w.stars, w.baskets, (star) => {
        w.emit('caught', { x: star.x, y: star.y, score: ++w.state.caught });
        star.kill();
      });
      for (const star of w.stars.filter(({ y }) => y > 368)) {
        star.kill();
        if (++w.state.missed >= w.config.lives) return showScreen(w, 'over');
      }
    },
  },
  over: {
    paused: true,
    view: (_, draw) => draw.text('Game over', 240, 140, { size: 40 }),
    menu: [{ label: 'Play again', choose: (w) => showScreen(w, 'play') }],
  },
});
