import { createSim, limits, loadSim } from '@tickwork/core';
import fc from 'fast-check';
import { empty, inWorld, sandbox, type Sandbox } from './sandbox';

test('timers agree with a list that is scanned on every tick', () => {
  const operation = fc.tuple(
    fc.constantFrom('after', 'every', 'after', 'cancel', 'kill', 'step', 'skip', 'restore'),
    fc.integer({ min: 1, max: 12 }),
    fc.nat(99),
  );
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 150, size: 'max' }), (operations) => {
      const fired: string[] = [];
      const expected: string[] = [];
      const sim = createSim(
        sandbox({
          onTimer: { ring() {}, chime() {}, shoot: (w, owner) => void fired.push(`${w.tick}:${owner.id}`) },
        }),
      );
      let model: { id: number; owner: number; due: number; period: number }[] = [];
      for (const [kind, ticks, choice] of operations) {
        const chosen = model[choice % model.length];
        if (kind === 'restore') sim.restore(sim.snapshot());
        else if (kind === 'step' || kind === 'skip') {
          for (let tick = sim.tick + 1; tick <= sim.tick + ticks; tick++) {
            for (const timer of model.filter(({ due }) => due === tick)) {
              expected.push(`${tick}:${timer.owner}`);
              timer.due += timer.period;
            }
            model = model.filter(({ due }) => due > tick);
          }
          if (kind === 'skip') sim.skip(ticks);
          else for (let left = ticks; left > 0; left--) sim.step();
        } else {
          sim.arrange((w) => {
            if (kind === 'after' || kind === 'every') {
              const owner = chosen && choice % 3 === 0 ? w.solids.get(chosen.owner)! : w.rocks.spawn();
              model.push({
                id: w.timers[kind](ticks, 'shoot', owner),
                owner: owner.id,
                due: w.tick + ticks,
                period: kind === 'every' ? ticks : 0,
              });
            } else if (chosen) {
              if (kind === 'kill') w.solids.get(chosen.owner)!.kill();
              else w.timers.cancel(chosen.id);
              model = model.filter((timer) =>
                kind === 'kill' ? timer.owner !== chosen.owner : timer !== chosen,
              );
              expect(w.timers.remaining(chosen.id)).toBeUndefined();
            }
          });
        }
      }
      expect(fired).toEqual(expected);
      expect(model.map(({ id }) => sim.world.timers.remaining(id))).toEqual(
        model.map(({ due }) => due - sim.tick),
      );
      expect(sim.inspect().timers).toEqual(model.map((timer) => ({ ...timer, kind: 'shoot' })));
    }),
    { seed: 5, numRuns: 80 },
  );
});

test('when two are due together and the first cancels all, the second does not fire', () => {
  const chime = jest.fn();
  const game = sandbox({
    start: (w) => void [w.timers.every(3, 'ring'), w.timers.after(3, 'chime')],
    onTimer: { ring: (w) => w.timers.cancelAll(), chime, shoot() {} },
  });
  const sim = createSim(game);
  sim.skip(10);
  expect(chime).not.toHaveBeenCalled();
  expect(sim.inspect().timers).toEqual([]);
});

test('timers that are due together each fire once, though the first makes the table compact', () => {
  const limit = jest.replaceProperty(limits, 'timers', 5 as never);
  const fired: number[] = [];
  const shoot = (w, owner) => [fired.push(owner.id), w.timers.after(9, 'ring')];
  const sim = createSim(sandbox({ onTimer: { ring() {}, chime() {}, shoot } }));
  sim.arrange((w) => {
    w.timers.cancel(w.timers.after(1, 'ring'));
    for (let made = 0; made < 4; made++) w.timers.after(1, 'shoot', w.rocks.spawn());
  });
  sim.skip(2);
  limit.restore();
  expect(fired).toEqual([2, 4, 6, 8]);
});

test('cancelAll can pick a kind and an owner', () => {
  const sim = inWorld((w) => {
    const [kept, dropped] = [w.ships.spawn(), w.ships.spawn()];
    w.timers.after(1, 'ring');
    w.timers.after(1, 'chime');
    w.timers.every(5, 'shoot', kept, 2);
    w.timers.every(5, 'shoot', dropped);
    w.timers.cancelAll('ring');
    w.timers.cancelAll('shoot', w.ships.get(999));
    w.timers.cancelAll('shoot', dropped);
  });
  expect(sim.inspect().timers).toMatchObject([
    { kind: 'chime' },
    { kind: 'shoot', owner: 1, due: 2, period: 5 },
  ]);
});

test('a pause stops timers and update, but not ticks, commands or onInput', () => {
  const sim = createSim(
    sandbox({
      start: (w) => void w.timers.after(3, 'chime'),
      onInput: (w) => void (w.paused = w.paused !== w.pressed('fire')),
      update: (w) => void w.state.spot.x++,
    }),
  );
  sim.step({ fire: true });
  sim.step({ commands: [{ type: 'add', amount: 4 }] });
  sim.skip(1e12);
  expect(sim.inspect()).toMatchObject({
    tick: 1e12 + 2,
    time: 1,
    state: { count: 4, log: [], spot: { x: 1 } },
  });
  sim.step({ fire: true });
  sim.skip(2);
  expect(sim.world.state.log).toEqual([`chime at ${1e12 + 5}`]);
});

test('a skip executes only the ticks in which a timer fires', () => {
  const sim = inWorld((w) => w.timers.every(1e9, 'chime'));
  sim.skip(3.5e9);
  expect(sim.world.state.log).toEqual(['chime at 1000000000', 'chime at 2000000000', 'chime at 3000000000']);
  expect(sim.work.steps).toBe(3);
});

test.each([0, -1, 1.5, NaN])('a delay of %d is an error', (ticks) => {
  expect(() => inWorld((w) => w.timers.after(ticks, 'ring'))).toThrow('a whole number of ticks from 1 up');
});

test('an owner from the wrong group is an error', () => {
  expect(() => inWorld((w) => w.timers.after(1, 'shoot', w.shots.spawn() as never))).toThrow(
    'takes a sprite of solids',
  );
});

describe('a timer that carries a number', () => {
  const game = sandbox({
    onTimer: {
      ring() {},
      chime: (w, value) => void w.state.log.push(`${w.tick}: ${value}`),
      shoot: (w, owner, value) => void w.state.log.push(`${w.tick}: ${owner.group} ${value}`),
    },
  });
  const arranged = (body: (w: Sandbox) => void) => {
    const sim = createSim(game);
    sim.arrange(body);
    return sim;
  };

  test('gives it to the handler, also after a save and a restore', () => {
    const original = arranged((w) => {
      w.timers.after(1, 'chime', { value: 7 });
      w.timers.after(2, 'chime');
      w.timers.after(3, 'shoot', w.rocks.spawn(), { value: -0.5 });
      w.timers.every(2, 'chime', { value: Infinity, firstAfter: 4 });
      w.timers.every(9, 'chime', undefined, 5);
    });
    const snapshot = original.snapshot();
    original.skip(9);
    original.restore(snapshot);
    for (const sim of [loadSim(game, original.save()), original]) {
      sim.skip(6);
      expect(sim.world.state.log.join(', ')).toBe(
        '1: 7, 2: 0, 3: rocks -0.5, 4: Infinity, 5: 0, 6: Infinity',
      );
    }
  });

  test('has it in the hash and the inspection', () => {
    const [one, two] = [1, 2].map((value) => arranged((w) => w.timers.after(1, 'chime', { value })));
    expect(one.hash()).not.toBe(two.hash());
    expect(two.inspect().timers[0].value).toBe(2);
  });

  test('leaves no trace in a hash or a save once it is gone', () => {
    const [used, unused] = [5, 0].map((value) =>
      arranged((w) => {
        w.timers.after(9, 'ring');
        w.timers.cancel(w.timers.after(1, 'chime', { value }));
      }),
    );
    expect([used.hash(), used.save()]).toEqual([unused.hash(), unused.save()]);
    expect(JSON.parse(used.save()).timers).not.toHaveProperty('value');
  });

  test.each([NaN, '3', null])('refuses %p at once', (value) => {
    expect(() => arranged((w) => w.timers.after(1, 'chime', { value } as never))).toThrow(
      'The value of the timer "chime" cannot be',
    );
  });
});

test('a timer that is due past the safe integers is saved, loaded, and never fires', () => {
  const sim = createSim(empty);
  sim.skip(5);
  sim.arrange((w) => {
    w.timers.after(Number.MAX_SAFE_INTEGER, 'chime');
    w.timers.every(Number.MAX_SAFE_INTEGER, 'chime');
    w.timers.every(Number.MAX_SAFE_INTEGER, 'chime', { firstAfter: 1 });
  });
  sim.skip(2);
  const loaded = loadSim(empty, sim.save());
  expect(loaded.hash()).toBe(sim.hash());
  loaded.skip(Number.MAX_SAFE_INTEGER - loaded.tick);
  expect(loaded.world.state.log).toEqual(['chime at 6']);
  expect(loadSim(empty, loaded.save()).hash()).toBe(loaded.hash());
});

test('cancelAll finds timers that were added, moved or restored since its last call', () => {
  const sim = inWorld((w) => [1, 2, 3].map(() => w.rocks.spawn()));
  const arm = (w: Sandbox) => [...w.rocks].forEach((rock) => w.timers.after(9, 'shoot', rock));
  const ownersAfterCancelling = (id: number) => {
    sim.arrange((w) => w.timers.cancelAll('shoot', w.rocks.get(id)));
    return sim.inspect().timers.map(({ owner }) => owner);
  };
  sim.arrange(arm);
  const snapshot = sim.snapshot();
  sim.arrange((w) => [w.timers.cancelAll('shoot', w.rocks.get(1)), arm(w)]);
  expect(ownersAfterCancelling(2)).toEqual([3, 1, 3]);
  expect(ownersAfterCancelling(3)).toEqual([1]);
  sim.restore(snapshot);
  expect(ownersAfterCancelling(1)).toEqual([2, 3]);
});
