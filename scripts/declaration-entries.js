import { mkdirSync, writeFileSync } from 'node:fs';

// Not in node_modules, where what they import would count as another package's.
const FOLDER = 'scripts/dist';

/**
 * Stand-ins for the entries, each of which exports all that its source does. tsup starts a compiler for each folder
 * that holds an entry, and each compiler reads the whole engine again.
 */
export function inOneFolder(entries) {
  mkdirSync(FOLDER, { recursive: true });
  return Object.fromEntries(
    Object.entries(entries).map(([name, source]) => {
      const file = `${FOLDER}/${name}.ts`;
      writeFileSync(file, `export * from '../../${source.replace(/\.ts$/, '')}';\n`);
      return [name, file];
    }),
  );
}
