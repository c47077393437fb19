import { defineGame } from '@tickwork/core';
import { withScreens } from '@tickwork/kit';
import { bot, botWaits } from './bot';
import { finishCare, startCare, stopCare } from './care';
import { checkConfig } from './checks';
import { TICKS_PER_SECOND } from './config';
import { adopt, growOlder, review } from './life';
import { adoptChosen, back, choose, feed, greet, openPantry, start } from './menus';
import { migrate } from './migrate';
import { schema } from './schema';
import { screens } from './screens';
import { sounds } from './sounds';
import { effects } from './view/room';
import { fitScreen, HEIGHT, WIDTH } from './view/theme';

const rules = defineGame({
  ...schema,
  id: 'pet',
  version: 2,
  title: 'Pocket Pet',
  width: WIDTH,
  height: HEIGHT,
  expandsTo: { width: 3 * WIDTH, height: HEIGHT + 200 },
  ticksPerSecond: TICKS_PER_SECOND,

  start(w) {
    w.state.cursor = -1;
    if (w.config.species) adopt(w, w.config.species, w.config.name);
  },
  onCommand: {
    adopt: (w, { species, name }) => adopt(w, species, name),
    feed: (w, { food }) => feed(w, food),
    play: (w) => startCare(w, 'play'),
    wash: (w) => startCare(w, 'wash'),
    rest: (w) => startCare(w, 'rest'),
    stop: (w, { care }) => stopCare(w, care),

    greet: (w, { awayTicks }) => greet(w, awayTicks),
    start,
    choose: (w, { species }) => choose(w, species),
    typeName: (w, { name }) => void (w.state.typedName = name),
    adoptChosen,
    openPantry,
    back,
  },
  // A timer exists only while there is a pet.
  onTimer: {
    birthday: (w) => growOlder(w, w.state.pet!),
    careDone: (w) => finishCare(w, w.state.pet!),
    threshold: (w) => review(w, w.state.pet!),
    mourningDone: (w) => w.emit('mourningEnded'),
  },

  score: (w) => w.state.pet?.age ?? 0,
  status({ state }) {
    const death = state.pet?.death;
    return !death ? 'playing' : death.cause === 'oldAge' ? 'won' : 'lost';
  },

  checkConfig,
  migrate,
  view: (_, draw) => fitScreen(draw),
  effects,
  sounds,
  bot,
  botWaits,
});

/**
 * A virtual pet, at 20 ticks a second. It has no `update`: all that happens is a command or a timer, so any absence is
 * skipped at once. Its looks are named `SPECIES-STAGE-POSE`, and `SPECIES-egg-0` to `-2`.
 */
export const pet = withScreens(rules, screens, {
  controls: { previous: 'previous', next: 'next', confirm: 'confirm' },
  theme: { hint: null },
  onMove: (w) => w.emit('navigated'),
});
