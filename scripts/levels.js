// Copies the shooter's level files into a module, since no one way to import text works in every bundler and runner.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { root } from './run.js';

const folder = join(root, 'packages/shooter/levels');
const filepath = join(root, 'packages/shooter/src/level-texts.ts');
const texts = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
);
const source = `// Written by \`npm run levels\`. Edit the files in packages/shooter/levels, and run it again.
export const levelTexts = ${JSON.stringify(texts)};`;
writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
