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
  type Point,
} from 'tickwork';

const SIDES = ['left', 'right'] as const;

/** How the computer and the bot play: after the ball, with an aim that wanders. */
function chase(paddle: Point, ball: Point | undefined, tick: number): number {
  return clamp(((ball?.y ?? 180) + 36 * sin(tick / 45) - paddle.y) / 40, -1, 1);
}

const rules = defineGame({
  id: 'pong',
  title: 'Pong',
  version: 2,
  width: 640,
  height: 360,
  players: 2,
  config: { paddleSpeed: 5, ballSpeed: 4, winningScore: 7, startAtOnce: false, computer: true },
  state: { ...screenState('play', 'ready', 'over'), left: 0, right: 0 },
  input: {
    move: axis(['KeyW', 'ArrowUp'], ['KeyS', 'ArrowDown'], { label: 'Move the paddle', gamepad: 1 }),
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
      // Seat 0 has the left paddle and seat 1 the right. The computer plays for an empty seat.
      const player = w.players.find(({ seat }) => seat === (paddle.facing > 0 ? 0 : 1));
      const push = player?.input.move ?? (w.config.computer ? chase(paddle, w.balls.first(), w.tick) : 0);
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
  bot:
    (_, seat = 0) =>
    (w) => ({
      move: chase([...w.paddles][seat], w.balls.first(), w.tick),
      confirm: w.state.screen === 'ready',
    }),
  view(w, draw) {
    draw.background('#0b1020');
    draw.rect(320, 180, 2, 360, { fill: '#1e293b' });
    SIDES.forEach((side, seat) => {
      const isComputer = w.config.computer && w.players.length === 1 && w.players[0].seat !== seat;
      const name = seat === draw.seat ? 'You' : isComputer ? 'Computer' : `Player ${seat + 1}`;
      const [x, fill] = [240 + 160 * seat, seat === draw.seat ? '#7dd3fc' : '#64748b'];
      draw.text(String(w.state[side]), x, 44, { size: 40, fill });
      draw.text(name, x, 80, { size: draw.legible(16), fill });
    });
    draw.sprites(w.paddles);
    draw.sprites(w.balls);
  },
  // Version 1 had no screens and no computer, and one input moved both paddles.
  migrate({ config, state }) {
    Object.assign(config, { startAtOnce: true, computer: false });
    if (state && [state.left, state.right].includes(config.winningScore)) state.screen = 'over';
  },
  migrateInput: ({ leftPaddle, rightPaddle }) => ({ players: [{ move: leftPaddle }, { move: rightPaddle }] }),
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
