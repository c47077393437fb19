import js from '@eslint/js';
import globals from 'globals';
import { createJiti } from 'jiti';
import tseslint from 'typescript-eslint';

// From its source, so that linting needs no build.
const { simulation } = await createJiti(import.meta.url).import('./packages/testing/src/eslint/index.ts');

const games = ['shooter', 'towerdefense', 'spacewar', 'pet'];

/** Which workspace packages each one may import. */
const allowedImports = {
  core: [],
  kit: ['core'],
  host: ['core', 'core/internal'],
  ...Object.fromEntries(games.map((game) => [game, ['core', 'kit', 'host']])),
  net: ['core', 'core/internal'],
  assets: ['core', 'kit'],
  'render-canvas': ['core'],
  'render-webgl': ['core', 'render-canvas', 'render-canvas/internal'],
  browser: ['core', 'core/internal', 'kit', 'host', 'net', 'render-canvas'],
  system: [],
  testing: ['core', 'core/internal', 'host', 'net', 'system'],
  node: ['core', 'host', 'net', 'render-canvas'],
  cli: [
    'core',
    'kit',
    'host',
    'net',
    'assets',
    'render-canvas',
    'browser',
    'system',
    'testing',
    'testing/internal',
    'node',
    ...games,
  ],
};

/** The packages that may use Node. The rest must load in a page. */
const onNode = ['system', 'testing', 'node', 'cli'];

const forbid = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns }],
  // That rule does not see `import()`.
  'no-restricted-syntax': [
    'error',
    ...patterns.map(({ regex, message }) => ({
      selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
      message,
    })),
  ],
});

const nodeModule = { regex: '^node:', message: 'This package must load in a page.' };

const intoAnotherPackage = {
  regex: `^(\\.\\./)+(packages/)?(${Object.keys(allowedImports).join('|')})/src(/|$)`,
  message: 'Import another package by its name, through its public entry.',
};

export default tseslint.config(
  { ignores: ['**/dist', '**/coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['tests/consumer/pages/*.{js,jsx}'],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/test/**', 'tests/**', '**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      // tsc would catch it, but it does not read the build's own config.
      'no-dupe-keys': 'error',
    },
  },
  Object.entries(allowedImports).map(([name, allowed]) => ({
    files: [`packages/${name}/src/**`],
    rules: forbid(intoAnotherPackage, ...(onNode.includes(name) ? [] : [nodeModule]), {
      regex: `^(tickwork($|/)|@tickwork/(?!(${allowed.join('|')})$))`,
      message: `Of the workspace, ${name} may import ${allowed.map((other) => `@tickwork/${other}`).join(', ') || 'nothing'}.`,
    }),
  })),
  {
    ...simulation,
    files: [
      `packages/{core,kit,host,${games}}/src/**`,
      'examples/*/game.ts',
      'examples/horde/{boons,bot,foes,graveyard,heroes,lich,menus,schema,view,weapons}.ts',
      'packages/cli/public/starter/src/game.ts',
    ],
  },
  {
    files: ['examples/**', 'bench/**'],
    rules: forbid(intoAnotherPackage, {
      regex: '^@tickwork/',
      message: 'Import the tickwork/... names, as a user would.',
    }),
  },
);
