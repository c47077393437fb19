import { mkdirSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { inOneFolder } from './scripts/declaration-entries.js';
import { builtName, entries } from './scripts/entries.js';
import { licenceNotices } from './scripts/licences.js';
import { restoreConst } from './scripts/restore-const.js';

const library = Object.fromEntries(Object.entries(entries).map(([name, file]) => [builtName(name), file]));
const commandLine = { cli: 'packages/cli/src/bin.ts', 'cli-worker': 'packages/cli/src/jobs/worker.ts' };

export default defineConfig({
  entry: {
    ...library,
    ...commandLine,
    'browser-hot': 'packages/browser/src/hot/index.ts',
    'json-scanner': 'packages/core/src/json/scanner.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Checking is left to tsc, which does it once where this would do it for each entry.
  dts: { entry: inOneFolder(library), compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
  clean: true,
  // Errors still show. The list of files would bury what `npm pack` prints.
  silent: true,
  publicDir: 'packages/cli/public',
  // One shared copy of core behind every entry point.
  splitting: true,
  // This also has Rollup write the CommonJS. The default converter turns each `?.` and `??` into a slow call.
  treeshake: { moduleSideEffects: false },
  removeNodeProtocol: false,
  // Whatever is not in `dependencies` is bundled, so that a page needs no bundler and no import map.
  // valibot is a dependency for its types alone.
  noExternal: ['valibot'],
  esbuildOptions(options, { format }) {
    // The CommonJS build of jsonc-parser hides its own imports from bundlers.
    options.mainFields = ['module', 'main'];
    if (format !== 'cjs') return;
    options.entryPoints = library;
    // Jest cannot run `import()` in CommonJS.
    options.supported = { 'dynamic-import': false };
  },
  plugins: [
    {
      // esbuild writes those imports through a stand-in for `require`, which a user's bundler cannot follow.
      name: 'plain-require',
      renderChunk: (code) => ({
        code: code.replaceAll('__require("', 'require("').replace('  __require,\n', ''),
      }),
    },
    {
      name: 'restore-const',
      renderChunk: (code, { path }) => (/\.c?js$/.test(path) ? { code: restoreConst(code) } : null),
    },
  ],
  esbuildPlugins: [
    {
      name: 'licence-notices',
      setup(build): void {
        const { outdir = 'dist', outExtension } = build.initialOptions;
        build.onEnd(({ metafile }) => {
          if (!metafile || outExtension?.['.js'] === '.cjs') return;
          mkdirSync(outdir, { recursive: true });
          writeFileSync(`${outdir}/LICENSES.txt`, licenceNotices(Object.keys(metafile.inputs)));
        });
      },
    },
  ],
});
