import { defineGame, max, pointFrom, showScreen, withScreens, type Music } from 'tickwork';
import { gemsNeeded, offerBoons, teamFactor } from './boons';
import { bot } from './bot';
import { chase, lateness, raise } from './foes';
import { moveHeroes, muster, touchHeroes } from './heroes';
import { haunt, LICH_HP } from './lich';
import { heading, levelUp, playMenu } from './menus';
import { schema, type Horde, type Seen } from './schema';
import { drawHud, drawWorld, effects, GOLD } from './view';
import { strike, throwDarts, wound } from './weapons';

const score = ({ state }: Seen): number => state.slain + (state.status === 'won' ? 10_000 : 0);
const battle = (w: Seen): Music => ({ src: w.liches.count > 0 ? 'horde/lich.mp3' : 'horde/night.mp3' });

function begin(w: Horde): void {
  muster(w);
  w.timers.every(60, 'second');
  w.emit('began');
}

function update(w: Horde): void {
  moveHeroes(w);
  chase(w);
  for (const lich of w.liches) haunt(w, lich);
  w.flying.move();
  strike(w);
  touchHeroes(w);
  if (w.state.status !== 'playing') showScreen(w, 'over');
  else if (w.state.gems >= gemsNeeded(w)) offerBoons(w);
}

/** The dead rise ever faster, and each minute they close in a ring. At the night's end, the lich comes. */
function second(w: Horde): void {
  if (w.heroes.count === 0) return;
  const hero = w.random.pick([...w.heroes]);
  const rising = (4 + 170 * lateness(w) * lateness(w)) * teamFactor(w);
  if (++w.state.seconds === w.config.nightSeconds)
    w.liches.spawn({ ...pointFrom(hero, 0, 200), hp: LICH_HP });
  else if (w.state.seconds % 60 === 0) raise(w, 40 + 4 * rising, hero, 220);
  raise(w, w.liches.count > 0 ? rising / 3 : rising, hero, 420);
  throwDarts(w);
}

const rules = defineGame({
  ...schema,
  id: 'horde',
  title: 'Graveshift',
  version: 2,
  migrate({ state = {} }) {
    state.gems = state.xp; // Its name in version 1.
    delete state.xp;
  },
  players: 4,
  width: 640,
  height: 360,
  expandsTo: { width: 800, height: 800 },
  onJoin: muster,
  onLeave: muster,
  onTimer: { second, poison: wound },
  score,
  status: (w) => w.state.status,
  records: { ended: (profile, run) => void (profile.best = max(profile.best, run.score)) },
  runStarts: 'began',
  view: drawWorld,
  effects,
  bot,
  fonts: { Graveshift: 'horde/graveshift.otf' },
  sounds: {
    struck: { src: 'horde/hit.mp3', volume: 0.25, variation: 0.2, voices: 2 },
    gathered: { src: 'horde/gem.mp3', volume: 0.25, variation: 0.1, voices: 2 },
    hurt: { src: 'horde/hurt.mp3' },
    crumbled: { src: 'horde/crumble.mp3', volume: 0.5, voices: 2 },
    levelled: { src: 'horde/level.mp3' },
    roared: { src: 'horde/roar.mp3' },
  },
  music: { night: battle, levelUp: battle, '*': { src: 'horde/dusk.mp3' } },
});

/** Hold the graveyard until the lich comes, and then lay it to rest. */
export const horde = withScreens(
  rules,
  {
    title: {
      view: (_, draw) => heading(draw, 'Graveshift', `Slay the lich at 9:00\nBest: ${draw.profile.best}`),
      menu: playMenu,
    },
    night: { clears: 'all', enter: begin, update, view: drawHud },
    levelUp,
    over: {
      over: 'night',
      paused: true,
      enter: (w) => w.emit('ended', { score: score(w) }),
      view: (w, draw) =>
        heading(draw, `You ${w.state.status}`, `Score: ${score(w)}\nBest: ${draw.profile.best}`),
      menu: playMenu,
    },
  },
  {
    controls: { across: 'across', down: 'down', confirm: 'choose' },
    theme: { button: { fill: '#31324f', radius: 2 }, selected: { fill: '#432a73', stroke: GOLD } },
  },
);
