// A process that visits a game over and over, and prints its score each time that a visit has been saved.
import { writeSync } from 'node:fs';
import { keepSim, visitSim } from '@tickwork/host';
import { createClient } from 'redis';
import { fileStorage, redisStorage } from '../../src/storage';
import { ledger } from './ledger';

const [place, visits, padding] = process.argv.slice(2);

async function main() {
  const client = place.startsWith('redis:') ? await createClient({ url: place }).connect() : undefined;
  const storage = client ? redisStorage(client) : fileStorage(place);
  for (let visit = 0; visit < Number(visits); visit++) {
    const commands = [{ type: 'add' as const, padding: 'é'.repeat(Number(padding)) }];
    const { sim } = await visitSim(ledger, { storage, key: 'k', now: Date.now, commands });
    writeSync(1, `${sim.score}\n`);
  }
  await client?.close();
}

/** Runs until it is told to end, with an action that only its last save holds. */
async function serve() {
  const keeper = await keepSim(ledger, {
    storage: fileStorage(place),
    key: 'k',
    now: Date.now,
    onNotice() {},
  });
  const running = setInterval(() => {}, 1000);
  await keeper.save();
  keeper.send([{ type: 'add', padding: '' }]);
  process.once('SIGTERM', () => void keeper.save().then(() => clearInterval(running)));
  writeSync(1, 'serving\n');
}

void (visits === 'serve' ? serve() : main());
