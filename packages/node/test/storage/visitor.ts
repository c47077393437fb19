// A process that visits a game over and over, and prints its score each time that a visit has been saved.
import { writeSync } from 'node:fs';
import { visitSim } from '@tickwork/host';
import { fileStorage } from '../../src/storage';
import { ledger } from './ledger';

const [folder, visits, padding] = process.argv.slice(2);
const storage = fileStorage(folder);

async function main() {
  for (let visit = 0; visit < Number(visits); visit++) {
    const commands = [{ type: 'add' as const, padding: 'é'.repeat(Number(padding)) }];
    const { sim } = await visitSim(ledger, { storage, key: 'k', now: Date.now, commands });
    writeSync(1, `${sim.score}\n`);
  }
}

main().catch(({ code }) => writeSync(1, `${code}\n`));
