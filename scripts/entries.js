/** The source file behind each name that users import. The `exports` of package.json list the same names. */
export const entries = {
  tickwork: 'packages/tickwork.ts',
  'tickwork/shooter': 'packages/shooter/src/index.ts',
  'tickwork/towerdefense': 'packages/towerdefense/src/index.ts',
  'tickwork/spacewar': 'packages/spacewar/src/index.ts',
  'tickwork/pet': 'packages/pet/src/index.ts',
  'tickwork/assets': 'packages/assets/src/index.ts',
  'tickwork/net': 'packages/net/src/index.ts',
  'tickwork/render-canvas': 'packages/render-canvas/src/index.ts',
  'tickwork/render-webgl': 'packages/render-webgl/src/index.ts',
  'tickwork/browser': 'packages/browser/src/index.ts',
  'tickwork/inspector': 'packages/browser/src/inspector/index.ts',
  'tickwork/online': 'packages/browser/src/online/index.ts',
  'tickwork/testing': 'packages/testing/src/index.ts',
  'tickwork/eslint': 'packages/testing/src/eslint/index.ts',
  'tickwork/node': 'packages/node/src/index.ts',
  'tickwork/vite': 'packages/cli/src/vite/index.ts',
};

/** The name of an entry's files in dist/, without the extension. */
export const builtName = (entry) => entry.split('/')[1] ?? 'index';
