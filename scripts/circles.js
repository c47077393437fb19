// Fails if a package's sources import each other in a circle.
import { cruise } from 'dependency-cruiser';

const CHECKS = [
  // Folders import each other in one direction, even for types.
  { name: 'no-circle-among-folders', scope: 'folder', withTypes: true },
  // In a circle of files, what one sees as it loads depends on which was imported first.
  { name: 'no-runtime-circle-among-files', scope: 'module', withTypes: false },
];

for (const { name, scope, withTypes } of CHECKS) {
  const { output, exitCode } = await cruise(['packages'], {
    includeOnly: '^packages/[^/]+/src/',
    tsPreCompilationDeps: withTypes,
    metrics: scope === 'folder',
    validate: true,
    ruleSet: { forbidden: [{ name, scope, severity: 'error', from: {}, to: { circular: true } }] },
    outputType: 'err',
  });
  if (exitCode === 0) continue;
  console.error(output);
  process.exitCode = 1;
}
