import { visitPet } from '../src';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const START = Date.UTC(2031, 2, 29, 22);

async function server() {
  const storage = new Map();
  const visit = (at, command?) => visitPet({ storage, key: 'ada', now: () => START + at, command });
  const adoption = await visit(0, { type: 'adopt', species: 'fox', name: 'Ember' });
  return { visit, adoption };
}

test('a visit catches up, applies its command, and says what happened', async () => {
  const { visit } = await server();
  const { pet, account, events, refusal } = await visit(2 * HOUR + 2 * MINUTE, { type: 'wash' });
  expect(pet).toMatchObject({ name: 'Ember', mood: 'happy', doing: [{ care: 'wash' }] });
  expect(pet.stats.fullness).toBeCloseTo(75 - 2 * 3.75, 2);
  expect(account.map(({ text }) => text)).toEqual(['Hatched']);
  expect(events).toMatchObject([{ name: 'hatched', at: START + 2 * MINUTE }, { name: 'careStarted' }]);
  expect(refusal).toBeNull();
  expect((await visit(3 * HOUR)).account.map(({ text }) => text)).toEqual(['Finished a bath']);
});

test('each piece of news is told by exactly one visit, even when several come in one tick', async () => {
  const { visit } = await server();
  const told = async (at, command?) => (await visit(at, command)).account;
  expect(await told(2 * MINUTE)).toEqual([{ text: 'Hatched', ticksAgo: 0 }]);
  expect(await told(2 * MINUTE, { type: 'feed', food: 'apple' })).toEqual([
    { text: 'Found a favourite food', ticksAgo: 0 },
  ]);
  expect(await told(2 * MINUTE)).toEqual([]);
  expect(await told(3 * MINUTE)).toEqual([{ text: 'Finished a meal', ticksAgo: 52 * 20 }]);
});

test('a death is told by the visit that adopts the next pet', async () => {
  const { visit } = await server();
  const { account } = await visit(100 * HOUR, { type: 'adopt', species: 'bunny', name: 'Two' });
  expect(account.at(-1).text).toBe('Died of hunger');
});

test('a refusal is a result, not an error', async () => {
  const { visit } = await server();
  expect((await visit(MINUTE, { type: 'play' })).refusal).toMatchObject({ reason: 'inEgg' });
});

test('the pet next needs attention when it hatches, and then exactly when it turns sad', async () => {
  const { visit, adoption } = await server();
  expect(adoption.needsAttentionAt).toBe(START + 2 * MINUTE);
  const due = (await visit(HOUR, { type: 'rest' })).needsAttentionAt - START;
  expect((await visit(due - 50)).pet.mood).toBe('happy');
  expect(await visit(due)).toMatchObject({ pet: { mood: 'sad' }, needsAttentionAt: START + due });
  expect((await visit(100 * HOUR)).needsAttentionAt).toBeNull();
});

test('visits at the same time lose no care', async () => {
  const { visit } = await server();
  const care = [{ type: 'feed', food: 'fish' }, { type: 'play' }, { type: 'wash' }, { type: 'rest' }];
  await Promise.all(care.map((command) => visit(HOUR, command)));
  expect((await visit(HOUR)).pet.doing).toHaveLength(4);
});

test('one look with a clock that is a year fast does not kill for good', async () => {
  const [{ visit }, { visit: undisturbed }] = [await server(), await server()];
  expect((await visit(8760 * HOUR)).pet.death).not.toBeNull();
  await visit(8761 * HOUR, { type: 'greet', awayTicks: 0 });
  const [back, expected] = [await visit(3 * HOUR), await undisturbed(3 * HOUR)];
  expect([back.pet, back.account]).toEqual([expected.pet, expected.account]);
  expect(back.notices).toMatchObject([{ kind: 'clockCorrected' }]);
});

describe('a clock that is set back', () => {
  test('and put right years later does not move a death into the distant past', async () => {
    const { visit } = await server();
    const { death } = (await visit(20 * HOUR + 3 * MINUTE)).pet;
    await visit(-200_000 * HOUR);
    expect((await visit(20 * HOUR + 3 * MINUTE)).pet.death).toEqual(death);
  });

  test('neither rewinds nor stops the pet', async () => {
    const { visit } = await server();
    const before = await visit(5 * HOUR);
    expect((await visit(-100 * HOUR)).pet).toEqual(before.pet);
    expect((await visit(-99 * HOUR)).pet.stats.fullness).toBeCloseTo(before.pet.stats.fullness - 3.75, 2);
  });

  test('does no harm when it is put right', async () => {
    const { visit } = await server();
    await visit(5 * HOUR);
    await visit(-100 * HOUR);
    const { visit: undisturbed } = await server();
    expect((await visit(6 * HOUR)).pet).toEqual((await undisturbed(6 * HOUR)).pet);
  });

  test.each([5 * MINUTE, 29 * MINUTE, 1000 * HOUR])(
    'by %d ms does not lengthen the wait after a death',
    async (by) => {
      const { visit } = await server();
      const died = 20 * HOUR + 3 * MINUTE;
      const { death } = (await visit(died)).pet;
      expect(death.mourningTicksLeft).toBeGreaterThan(28 * 60 * 20);
      expect((await visit(died - by)).pet.death).toEqual(death);
      const next = await visit(died - by + death.mourningTicksLeft * 50, {
        type: 'adopt',
        species: 'bunny',
        name: 'Two',
      });
      expect(next.pet.name).toBe('Two');
    },
  );
});
