import { entries } from './scripts/entries.js';

const common = {
  roots: ['packages', 'examples', 'engines', 'fixtures', 'tests'].map((folder) => `<rootDir>/${folder}`),
  transform: {
    '\\.tsx?$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }],
  },
  // Each read of a global is slow in Jest's sandbox, unless the global is handed to each module.
  sandboxInjectedGlobals: [
    ...['Math', 'Number', 'Infinity', 'Object', 'Array', 'String', 'Symbol', 'Map', 'Set', 'JSON'],
    ...['ArrayBuffer', 'Float64Array', 'Int32Array', 'Uint32Array', 'Uint8Array'],
  ],
  moduleNameMapper: {
    ...Object.fromEntries(Object.entries(entries).map(([name, file]) => [`^${name}$`, `<rootDir>/${file}`])),
    '^@tickwork/([a-z-]+)/internal$': '<rootDir>/packages/$1/src/internal.ts',
    '^@tickwork/([a-z-]+)$': '<rootDir>/packages/$1/src/index.ts',
  },
};

const onSite = { ...common, globalSetup: '<rootDir>/scripts/site-builds.js' };
const onBuiltPackage = ['<rootDir>/packages/cli/test/**/*.test.ts', '<rootDir>/tests/*.test.ts'];

export default {
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['**/*.test.ts'],
      testPathIgnorePatterns: [
        '/node_modules/',
        '\\.(browser|redis)\\.test\\.ts$',
        '<rootDir>/(packages/cli|tests)/',
      ],
    },
    { ...common, displayName: 'redis', testMatch: ['**/*.redis.test.ts'] },
    { ...onSite, displayName: 'browser', testMatch: ['**/*.browser.test.ts', '!**/every-browser/*'] },
    { ...onSite, displayName: 'every-browser', testMatch: ['**/every-browser/*.test.ts'] },
    // These run dist/, so build first.
    { ...common, displayName: 'package', testMatch: onBuiltPackage },
  ],
  testTimeout: 60_000,
};
