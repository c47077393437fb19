import { lstat, mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@tickwork/core';
import { pathWord, shellCommand } from '@tickwork/system';
import { onFile } from '../files';
import type { Outcome } from '../outcome';
import { starterFiles } from '../starter';

/** The nearest name to the folder's that npm takes. */
function packageName(folder: string): string {
  const words =
    basename(resolve(folder))
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const name = words.join('-').slice(0, 100);
  return name === '' || name === 'tickwork' ? 'my-game' : name;
}

/** Whether anything is at a path, a dangling link included. A file in place of one of its folders is refused. */
function isTaken(path: string): Promise<boolean> {
  return onFile(path, 'write it', () =>
    lstat(path).then(
      () => true,
      (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? false : Promise.reject(error)),
    ),
  );
}

export async function createProject(folder: string): Promise<Outcome> {
  if (folder === '') throw new InputError('found nothing, expected the name of a folder');
  const files = await starterFiles(packageName(folder));
  const taken: string[] = [];
  for (const [path] of files) if (await isTaken(join(folder, path))) taken.push(path);
  if (taken.length > 0)
    throw new InputError(`found ${taken.join(', ')} there already, so nothing was written`, { file: folder });

  for (const [path, data] of files) {
    const file = join(folder, path);
    await onFile(file, 'write it', async () => {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, data, { flag: 'wx' });
    });
  }
  const commands = [shellCommand(['cd', pathWord(folder)]), 'npm install', 'npm test', 'npm start'];
  return {
    lines: [`Made a game in ${folder}. Next:`, ...commands.map((command) => `  ${command}`)],
    json: { folder, files: files.map(([path]) => path).sort() },
  };
}
