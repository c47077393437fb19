import {
  axis,
  block,
  button,
  clamp,
  defineGame,
  disc,
  screenState,
  showScreen,
  sin,
  withScreens,
} from 'tickwork';

const rules = defineGame({
  id: 'pong',
  version: 2,
  width: 640,
  height: 360,
  config: { paddleSpeed: 5, ballSpeed: 4, winningScore: 7, startAtOnce: false },
  state: { ...screenState('play', 'ready', 'over'), left: 0, right: 0 },
  input: {
    leftPaddle: axis('KeyW', 'KeyS', { label: 'Left paddle', gamepad: 1 }),
    rightPaddle: axis('ArrowUp', 'ArrowDown', { label: 'Right paddle', gamepad: 3 }),
    confirm: button(['Enter', 'Space'], { label: 'Play', gamepad: 0, touch: false }),
  },
  art: { paddle: block('#7dd3fc'), ball: disc('#fef9c3') },
  groups: {
    paddles: { look: 'paddle', width: 10, height: 64, fields: { facing: 1 } },
    balls: { look: 'ball', width: 12, height: 12, shape: 'circle', swept: true },
  },
  timers: { serve: null },
  events: { bounce: {}, point: { side: '' } },
  sounds: { bounce: { wave: 'square', pitch: 440 }, point: { pitch: 330, glideTo: 110, release: 0.3 } },

  start(w) {
    if (!w.config.startAtOnce) showScreen(w, 'ready');
  },
  onTimer: {
    serve(w) {
      const vx = w.random.pick([-1, 1]) * w.config.ballSpeed;
      w.balls.spawn({ x: 320, y: 180, vx, vy: w.random.range(-2, 2) });
    },
  },
  update(w) {
    for (const paddle of w.paddles) {
      const push = paddle.facing > 0 ? w.input.leftPaddle : w.input.rightPaddle;
      paddle.y = clamp(paddle.y + push * w.config.paddleSpeed, 32, 328);
    }
    w.balls.move();
    w.collide(w.balls, w.paddles, (ball, paddle) => {
      if (ball.vx * paddle.facing > 0) return;
      ball.x = paddle.x + 11 * paddle.facing;
      ball.vx *= -1.06;
      ball.vy = (ball.y - paddle.y) / 8;
      w.emit('bounce');
    });
    for (const ball of w.balls) {
      if ((ball.y < 6 && ball.vy < 0) || (ball.y > 354 && ball.vy > 0)) ball.vy *= -1;
      if (ball.x > 0 && ball.x < 640) continue;
      const side = ball.x > 0 ? 'left' : 'right';
      ball.kill();
      w.emit('point', { side });
      if (++w.state[side] < w.config.winningScore) w.timers.after(60, 'serve');
      else showScreen(w, 'over');
    }
  },
  score: (w) => w.state.left,
  status: ({ state, config }) =>
    state.left >= config.winningScore ? 'won' : state.right >= config.winningScore ? 'lost' : 'playing',
  bot: () => (w) => {
    const aim = (w.balls.first()?.y ?? 180) + 36 * sin(w.tick / 45);
    const [leftPaddle, rightPaddle] = [...w.paddles].map((paddle) => clamp((aim - paddle.y) / 40, -1, 1));
    return { leftPaddle, rightPaddle, confirm: w.state.screen === 'ready' };
  },
  view(w, draw) {
    draw.background('#0b1020');
    draw.rect(320, 180, 2, 360, { fill: '#1e293b' });
    draw.text(`${w.state.left}   ${w.state.right}`, 320, 44, { size: 40, fill: '#64748b' });
    draw.sprites(w.paddles);
    draw.sprites(w.balls);
  },
  // Version 1 had no screens.
  migrate({ config, state }) {
    config.startAtOnce = true;
    if (state && [state.left, state.right].includes(config.winningScore)) state.screen = 'over';
  },
});

export const pong = withScreens(
  rules,
  {
    play: {
      clears: 'all',
      enter(w) {
        w.paddles.spawn({ x: 24, y: 180, facing: 1 });
        w.paddles.spawn({ x: 616, y: 180, facing: -1 });
        w.timers.after(60, 'serve');
      },
    },
    ready: {
      paused: true,
      view: (w, draw) => draw.text(`First to ${w.config.winningScore}`, 320, 150, { size: 32 }),
      menu: [{ label: 'Play', choose: (w) => showScreen(w, 'play') }],
    },
    over: {
      view: ({ state }, draw) =>
        draw.text(state.left > state.right ? 'Left wins' : 'Right wins', 320, 150, { size: 32 }),
      menu: [{ label: 'Play again', choose: (w) => showScreen(w, 'play') }],
    },
  },
  { controls: { confirm: 'confirm' } },
);
