import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJiti, type JitiOptions } from 'jiti';
import { InputError } from '@tickwork/core';
import { exports as subpaths, name } from '../../../package.json';

const entries = Object.keys(subpaths).map((subpath) => name + subpath.slice(1));

const OPTIONS: JitiOptions = {
  // So that a lone file runs with no project around it.
  alias: Object.fromEntries(entries.map((entry) => [entry, fileURLToPath(import.meta.resolve(entry))])),
  // From the nearest tsconfig.json above the module.
  tsconfigPaths: true,
  // The cache would be code in the temporary folder, where other users can write.
  fsCache: false,
  // The interop is a Proxy around every import, which a game would pay for at each call.
  interopDefault: false,
};

/** Imports a user's JavaScript or TypeScript module. */
export async function importModule(file: string): Promise<Record<string, unknown>> {
  const path = resolve(file);
  // A tsconfig's paths come before an alias. Where they name the engine's sources, compiling those would take seconds.
  const virtualModules = { [name]: await import(import.meta.resolve(name)) };
  try {
    return await createJiti(path, { ...OPTIONS, virtualModules }).import<Record<string, unknown>>(path);
  } catch (error) {
    const reason = (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').trim();
    throw new InputError(`cannot load the module: ${reason}`, { file });
  }
}
