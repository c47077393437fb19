import {
  block,
  button,
  createSim,
  defineGame,
  defineSchema,
  dictionaryOf,
  listOf,
  loadSim,
  type ButtonItem,
  type Sim,
} from '@tickwork/core';
import { closeScreen, menuControls, screenState, showScreen, withScreens, type Screens } from '@tickwork/kit';

const schema = defineSchema({
  state: {
    ...screenState('title', 'play', 'paused', 'levelUp', 'over'),
    score: 0,
    runs: 0,
    updates: 0,
    moves: 0,
    perks: listOf(''),
    kills: dictionaryOf(0),
  },
  art: { box: block('#fff') },
  groups: { heroes: { look: 'box' }, bats: { look: 'box' }, rats: { look: 'box' } },
  unions: { foes: ['bats', 'rats'] },
  timers: { wave: null, heal: 'heroes' },
  input: { ...menuControls(), pause: button('KeyP'), quit: button('KeyQ'), next: button('Tab') },
});
const rules = defineGame({
  ...schema,
  id: 'fight',
  width: 400,
  height: 300,
  onTimer: { wave: (w) => void w.bats.spawn({}), heal: () => {} },
});

const perk = (label: string, disabled = false) => ({
  label,
  disabled,
  choose(w) {
    w.state.perks.push(label);
    closeScreen(w);
  },
});
const screens: Screens<typeof schema> = {
  title: { clears: 'all', menu: [{ label: 'Play', choose: (w) => showScreen(w, 'play') }] },
  play: {
    clears: { except: ['runs'] },
    enter(w) {
      w.state.runs++;
      w.timers.every(5, 'heal', w.heroes.spawn({}));
      w.timers.every(10, 'wave');
    },
    onInput: (w) => w.pressed('pause') && showScreen(w, 'paused'),
    update: (w) => void w.state.updates++,
    view: (_, draw) => draw.picture('box', 1, 1),
  },
  paused: {
    over: 'play',
    paused: true,
    onInput: (w) => w.pressed('pause') && closeScreen(w),
    back: closeScreen,
    view: (_, draw) => draw.picture('box', 2, 2),
    menu: [
      { label: 'Resume', choose: closeScreen },
      { label: 'Quit', shortcut: 'quit', choose: (w) => showScreen(w, 'title') },
    ],
  },
  levelUp: {
    over: 'play',
    paused: true,
    menu: {
      guardTicks: 3,
      items: () => [[perk('a'), perk('b'), perk('c', true)], [], [perk('d'), perk('e')]],
    },
  },
  over: { over: 'play', clears: ['foes', 'wave'] },
};
const fight = withScreens(rules, screens, { onMove: (w) => void w.state.moves++ });

const itemsOf = (sim: Sim, options?) => sim.scene(options).layers.flatMap(({ items }) => items);
const buttonsOf = (sim: Sim, options?) =>
  itemsOf(sim, options).filter((item): item is ButtonItem => item.type === 'button');
const selected = (sim: Sim) => buttonsOf(sim).find((item) => item.selected)?.label;
const click = (sim: Sim, label: string) =>
  sim.step(buttonsOf(sim).find((item) => item.label === label)!.input);
function tap(sim: Sim, ...inputs) {
  for (const input of inputs) [input, {}].forEach((each) => sim.step(each));
}
function on(screen: 'play' | 'paused' | 'levelUp' | 'over', game = fight) {
  const sim = createSim(game);
  sim.arrange((w) => showScreen(w, 'play'));
  sim.skip(25);
  if (screen !== 'play') sim.arrange((w) => showScreen(w, screen));
  sim.skip(3);
  return sim;
}

describe('screens', () => {
  test('a game starts on its first screen, which the scene names, and no other screen updates', () => {
    const sim = createSim(fight);
    sim.skip(5);
    expect([sim.scene().screen, sim.scene({ hud: false }).screen, sim.world.state.updates]).toEqual([
      'title',
      'title',
      0,
    ]);
  });

  test('showing a screen again starts a new run, with all but what it keeps as declared', () => {
    const sim = on('play');
    for (let run = 0; run < 2; run++) {
      sim.arrange((w) => {
        w.state.score = 9;
        showScreen(w, 'play');
        expect([w.state.score, w.state.perks, w.state.kills.constructor]).toEqual([0, [], undefined]);
        w.state.perks.push('kept to this run');
      });
    }
    expect(sim.world.state).toMatchObject({ runs: 3, updates: 0, shownAt: 28 });
    expect([sim.world.heroes.count, sim.world.foes.count]).toEqual([1, 0]);
    expect(Object.keys(sim.inspect().timers)).toHaveLength(2);
  });

  test('a list clears only what it names, and the screen beneath goes on', () => {
    const sim = on('over');
    sim.skip(20);
    expect([sim.world.heroes.count, sim.world.foes.count, sim.world.state.updates]).toEqual([1, 0, 48]);
  });

  test('a sprite that is kept keeps its timers', () => {
    const sim = on('over', withScreens(rules, { ...screens, over: { clears: { except: ['heroes'] } } }));
    expect(Object.values(sim.inspect().timers).map(({ kind }) => kind)).toEqual(['heal']);
  });

  test('however often the player pauses, play gets one update for each tick of time', () => {
    const sim = on('play');
    for (let press = 0; press < 10; press++) {
      tap(sim, { pause: true });
      expect(sim.scene().screen).toBe(press % 2 === 0 ? 'paused' : 'play');
    }
    expect([sim.world.state.updates, sim.world.state.runs]).toEqual([sim.world.time, 1]);
  });

  test("a paused screen's own pictures animate, while those beneath stand still", () => {
    const sim = on('paused');
    const ages = itemsOf(sim).flatMap((item) =>
      item.type === 'picture' ? sim.scene().time - (item.playedAt ?? 0) : [],
    );
    expect(ages).toEqual([25, 28]);
  });

  test("the press that shows a screen is not that screen's too", () => {
    const update = (w) => void (w.state.score += w.pressed('confirm') ? 10 : w.heroes.count);
    const sim = createSim(withScreens(rules, { ...screens, play: { ...screens.play, update } }));
    tap(sim, { confirm: true }, { confirm: true });
    expect(sim.world.state.score).toBe(13);
  });

  test('a screen over a paused one is paused too', () => {
    const sim = on('levelUp', withScreens(rules, { ...screens, levelUp: { over: 'paused' } }));
    const { time } = sim.world;
    sim.skip(5);
    expect(sim.world.time).toBe(time);
  });

  test('the sprites that a paused screen draws itself animate too', () => {
    const view = (w, draw) => draw.sprites(w.foes, { sortBy: 'y', tint: 'red' });
    const sim = on('paused', withScreens(rules, { ...screens, play: {}, paused: { paused: true, view } }));
    sim.arrange((w) => {
      w.bats.spawn({ x: 1, y: 9, width: 4, height: 6 }).play('box');
      w.rats.spawn({ x: 2, y: 3 }).play('box');
      w.rats.spawn({ look: null });
    });
    const playedAt = sim.world.time - 3;
    expect(itemsOf(sim)).toMatchObject([
      { look: 'box', x: 2, y: 3, tint: 'red', playedAt },
      { look: 'box', x: 1, y: 9, width: 4, height: 6, playedAt },
    ]);
  });

  test('a game with no update on any screen is still skipped from timer to timer', () => {
    const sim = createSim(withScreens(rules, { ...screens, play: {} }));
    sim.skip(1e9);
    expect(sim.work.steps).toBe(0);
  });

  test('a variant of the game keeps its screens', () => {
    expect(on('paused', { ...fight, id: 'variant' }).world.paused).toBe(true);
  });

  test.each([
    [{ extra: {} }, /extra is not in screenState/],
    [{ title: { clears: ['scor'] } }, /title.clears names "scor"/],
    [{ title: { updte() {} } }, /unknown key "updte"/],
    [{ play: { over: 'paused' } }, /play is over itself/],
    [{ title: { paused: true, update() {} } }, /would never run/],
    [{ title: { menu: { items: [], controls: { down: 'pause' } } } }, /title.menu needs the axis "pause"/],
  ])('a wrong declaration is refused: %j', (change, message) => {
    expect(() => withScreens(rules, { ...screens, ...change } as never)).toThrow(message);
  });
});

describe('menus', () => {
  test('the cursor wraps along rows and between them, and rests on a disabled item', () => {
    const sim = on('levelUp');
    const path = [{ menuAcross: -1 }, { menuDown: 1 }, { menuAcross: 1 }, { menuDown: 1 }].map((input) => {
      tap(sim, input);
      return selected(sim);
    });
    expect([path, sim.world.state.moves]).toEqual([['c', 'e', 'd', 'a'], 4]);
  });

  test('keys and buttons choose alike, and neither chooses a disabled item', () => {
    const [keys, pointer] = [on('levelUp'), on('levelUp')];
    tap(keys, { menuAcross: -1 }, { confirm: true }, { menuAcross: -1 }, { confirm: true });
    click(pointer, 'c');
    click(pointer, 'b');
    for (const { world } of [keys, pointer])
      expect(world.state).toMatchObject({ perks: ['b'], screen: 'play' });
  });

  test('a button that is pressed twice does nothing on the next screen', () => {
    const sim = on('levelUp');
    const { input } = buttonsOf(sim)[1];
    sim.step(input);
    sim.arrange((w) => showScreen(w, 'paused'));
    sim.step(input);
    expect(sim.world.state).toMatchObject({ perks: ['b'], screen: 'paused' });
  });

  test('a guard ignores the keys for its first ticks', () => {
    const sim = on('play');
    sim.arrange((w) => showScreen(w, 'levelUp'));
    tap(sim, { confirm: true });
    expect(sim.world.state.screen).toBe('levelUp');
    tap(sim, { confirm: true });
    expect(sim.world.state.screen).toBe('play');
  });

  test.each([
    [{ back: true }, 'play'],
    [{ quit: true }, 'title'],
  ])('%j works wherever the cursor is', (input, screen) => {
    const sim = on('paused');
    sim.step(input);
    expect(sim.world.state.screen).toBe(screen);
  });

  test('a hidden cursor stays so from screen to screen, and shows on the first item at the first key', () => {
    const sim = on('play', withScreens(rules, screens, { controls: { next: 'next', back: 'back' } }));
    sim.arrange((w) => {
      w.state.cursor = -1;
      showScreen(w, 'paused');
    });
    const path = [{}, { next: true }, { next: true }, { next: true }].map(
      (input) => (tap(sim, input), selected(sim)),
    );
    expect(path).toEqual([undefined, 'Resume', 'Quit', 'Resume']);
  });

  test('hints name the keys as the host has bound them', () => {
    const sim = on('paused');
    const words = (options?) => itemsOf(sim, options).flatMap((item) => ('text' in item ? item.text : []));
    expect(words()).toEqual(['Resume', 'Quit (Q)', 'Enter: Choose     Backspace: Back']);
    expect(words({ keyNames: { confirm: 'A', quit: '', back: '' } })).toEqual([
      'Resume',
      'Quit',
      'A: Choose',
    ]);
    expect(words({ hud: false })).toEqual([]);
  });

  test('items share their row, and a card draws itself in its box, under a theme', () => {
    const card = {
      ...perk('card'),
      box: { height: 90 },
      theme: { selected: { stroke: 'gold' } },
      view: (_, draw, { x, y, selected }) => draw.text(String(selected), x, y),
    };
    const menu = { items: [[card, perk('plain')]], x: 200, y: 100, width: 210, height: 30, gap: 10 };
    const theme = { button: { fill: 'navy' }, selected: { fill: 'blue' }, hint: null };
    const sim = createSim(withScreens(rules, { ...screens, title: { menu } }, { theme }));
    expect(itemsOf(sim)).toMatchObject([
      { label: 'card', text: '', x: 145, width: 100, height: 90, fill: 'blue', stroke: 'gold' },
      { text: 'true', x: 145, y: 100 },
      { text: 'plain', x: 255, height: 30, fill: 'navy' },
    ]);
  });

  test('a save keeps the screen, the pause and the cursor', () => {
    const sim = on('levelUp');
    tap(sim, { menuDown: 1 });
    const loaded = loadSim(fight, sim.save());
    expect([selected(loaded), loaded.world.paused]).toEqual(['d', true]);
    tap(loaded, { confirm: true });
    expect(loaded.world.state).toMatchObject({ perks: ['d'], screen: 'play', runs: 1 });
  });
});

describe('with several seats', () => {
  const lobby = withScreens(
    defineGame({
      id: 'lobby',
      width: 400,
      height: 300,
      players: 3,
      input: menuControls(),
      state: { ...screenState('lobby', 'play'), heard: listOf('') },
    }),
    {
      lobby: {
        menu: [
          { label: 'Ready', choose: (w, { seat }) => w.state.heard.push(`${seat} ready`) },
          { label: 'Play', choose: (w) => showScreen(w, 'play') },
        ],
      },
      play: {
        back: (w, { seat }) => w.state.heard.push(`${seat} back`),
        update: (w) => w.players.some(({ pressed }) => pressed('confirm')) && w.state.heard.push('fired'),
      },
    },
  );

  test('any seat works a menu, by keys or by its buttons, and an item knows who chose it', () => {
    const sim = createSim(lobby);
    sim.step({ players: [{}, { confirm: true }, { confirm: true }] });
    sim.step({ players: [{ commands: [{ type: 'chooseItem', screen: 'lobby', item: 0 }] }] });
    expect(sim.world.state.heard).toEqual(['1 ready', '2 ready', '0 ready']);
  });

  test('a change of screen spends the presses of every seat', () => {
    const sim = createSim(lobby);
    sim.step({ players: [{}, {}, { menuDown: 1 }] });
    sim.step({ players: [{}, { confirm: true }, { confirm: true, back: true }] });
    sim.step({ players: [{}, { back: true }] });
    expect(sim.world.state).toMatchObject({ screen: 'play', heard: ['1 back'] });
  });
});

describe('a menu that belongs to one seat', () => {
  const turns = withScreens(
    defineGame({
      id: 'turns',
      width: 100,
      height: 100,
      players: 3,
      state: { ...screenState('pick'), by: listOf(0) },
      input: menuControls(),
    }),
    {
      pick: {
        menu: {
          seat: () => 1,
          items: ['A', 'B'].map((label) => ({ label, choose: (w, { seat }) => w.state.by.push(seat) })),
        },
      },
    },
  );
  const click = { commands: [{ type: 'chooseItem', screen: 'pick', item: 0 }] };

  test("ignores the others' keys and clicks", () => {
    const sim = createSim(turns);
    sim.step({ players: [{ menuDown: 1, confirm: true }, {}, click] });
    expect(sim.world.state).toMatchObject({ by: [], cursor: 0 });
    sim.step({ players: [{}, { confirm: true }, {}] });
    sim.step({ players: [{}, click, {}] });
    expect(sim.world.state.by).toEqual([1, 1]);
  });

  test("is disabled on the others' own screens, and not on a shared one", () => {
    const sim = createSim(turns);
    sim.step({ players: [{}, {}] });
    const isDisabled = (seat) =>
      sim
        .scene({ seat })
        .layers.flatMap(({ items }) => items)
        .find(({ type }) => type === 'button').disabled;
    expect([0, 1, null].map(isDisabled)).toEqual([true, false, false]);
  });

  test('is open to anyone while that seat is empty', () => {
    const sim = createSim(turns);
    sim.step({ players: [null, null, click] });
    expect(sim.world.state.by).toEqual([2]);
  });
});
