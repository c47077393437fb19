import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { testInstall } from './support/installed';
import { exec, ROOT, useFolder } from './support/project';

const folder = useFolder();

// A repository of the work tree as it stands, so that changes are tested before they are committed.
const { project } = testInstall(folder, async () => {
  const repository = join(folder, 'repository');
  const git = (...args: string[]) => exec(repository, 'git', ...args);
  await exec(folder, 'git', 'init', '--quiet', repository);
  const listing = await git('--work-tree', ROOT, 'ls-files', '-z', '--others', '--exclude-standard');
  for (const file of listing.split('\0').filter(Boolean)) cpSync(join(ROOT, file), join(repository, file));
  await git('add', '--all');
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgSign=false'];
  await git(
    ...settings.flatMap((setting) => ['-c', setting]),
    'commit',
    '--quiet',
    '--no-verify',
    '-m',
    'Test',
  );
  return `git+${pathToFileURL(repository)}`;
});

test('it has the files that the tests of the tarball use', () => {
  // The hash in a chunk's name depends on where the package manager put the dependencies.
  const filesOf = (root: string) =>
    readdirSync(join(root, 'dist'), { recursive: true })
      .map((path) => path.replace(/-[\w-]{8}\./, '.'))
      .sort();
  expect(filesOf(join(project, 'node_modules/tickwork'))).toEqual(filesOf(ROOT));
});
