import {
  changeConfig,
  inFile,
  InputError,
  limits,
  loadFile,
  quote,
  readJson,
  resolveConfig,
  unexpected,
  type Config,
  type Game,
  type PartialConfig,
} from '@tickwork/core';
import { readText } from './files';
import { warn } from './terminal';

/** What `--config` and `--load` gave. */
export interface ConfigOptions {
  readonly config?: string;
  readonly load?: readonly { readonly kind: string; readonly file: string }[];
}

export function configFiles({ config, load = [] }: ConfigOptions): string[] {
  return [...(config === undefined ? [] : [config]), ...load.map(({ file }) => file)];
}

/** A map in any editor's format, as the JSON that `mapFile` takes. Of an LDtk project, it is the first level. */
async function readMap(file: string): Promise<string> {
  const { AssetFiles } = await import('./asset-files');
  return JSON.stringify(new AssetFiles(file).maps(file).maps[0]);
}

/** Lays the config file over `base`, and then each loaded file in turn. */
export async function readConfig(
  game: Game,
  { config: configFile, load = [] }: ConfigOptions,
  base?: PartialConfig,
): Promise<Config> {
  let config = resolveConfig(game, base);
  if (configFile !== undefined) {
    const text = await readText(configFile, limits.fileBytes);
    const apply = (changes: unknown): Config => {
      if (typeof changes !== 'object' || changes === null || Array.isArray(changes))
        throw unexpected(changes, 'an object of settings', {});
      return changeConfig(game, config, changes as PartialConfig);
    };
    config = inFile(configFile, () => readJson(text, apply, 'config'));
  }
  const kinds = Object.keys(game.files ?? {});
  for (const { kind, file } of load) {
    if (!kinds.includes(kind)) {
      const expected = kinds.length > 0 ? `expected ${kinds.join(' or ')}` : `but ${game.id} loads no files`;
      throw new InputError(`found the kind ${quote(kind)}, ${expected}`, { path: '--load' });
    }
    const text =
      'takesMap' in game.files![kind] ? await readMap(file) : await readText(file, limits.fileBytes);
    config = inFile(file, () => loadFile(game, kind, text, config));
  }
  for (const warning of game.warnings?.(config, []) ?? []) warn(warning);
  return config;
}
