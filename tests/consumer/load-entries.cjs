// Loads the named entries both ways, and prints what each exports and what loading them changed.
const { createHook } = require('node:async_hooks');

function surroundings() {
  const builtIns = [globalThis, Math, Date, Object.prototype, Array.prototype];
  const properties = builtIns.flatMap((object) =>
    Reflect.ownKeys(object).map((key) => [String(key), Object.getOwnPropertyDescriptor(object, key).value]),
  );
  const listeners = process
    .eventNames()
    .map((name) => [`listener of ${String(name)}`, process.listeners(name).length]);
  return [...properties, ...listeners];
}

async function main() {
  const changes = [];
  createHook({ init: (_, type) => ['Timeout', 'WORKER'].includes(type) && changes.push(type) }).enable();
  // Node defines some globals when they are first read, which is no change of ours.
  for (const name of Reflect.ownKeys(globalThis)) void globalThis[name];
  const before = surroundings();
  const imported = {};
  const required = {};
  for (const entry of process.argv.slice(2)) {
    imported[entry] = Object.keys(await import(entry)).sort();
    required[entry] = Object.keys(require(entry)).sort();
  }
  for (const [name, value] of surroundings())
    if (!before.some((old) => old[0] === name && Object.is(old[1], value))) changes.push(name);
  console.log(JSON.stringify({ imported, required, changes }));
}

main();
