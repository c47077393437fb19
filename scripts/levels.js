// Runs `tickwork import` from its source, for each module in the repository that it writes.
import { createJiti } from 'jiti';
import { root } from './run.js';

const SOURCES = {
  'packages/shooter/src/level-texts.ts': 'packages/shooter/levels',
  'examples/platformer/assets.ts': 'examples/platformer/art',
  'examples/horde/assets.ts': 'examples/horde/art',
};

process.chdir(root);
const { importSource } = await createJiti(import.meta.url).import('../packages/cli/src/verbs/import.ts');
for (const [out, source] of Object.entries(SOURCES))
  console.log(...(await importSource(source, { out })).lines);
