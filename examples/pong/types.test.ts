import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const source = readFileSync(join(__dirname, 'game.ts'), 'utf8');

const misspellings = {
  field: ['paddle.facing > 0', 'paddle.faceing > 0'],
  'spawned field': ['facing: -1', 'facng: -1'],
  group: ['w.balls.move', 'w.bals.move'],
  'group option': ['swept: true', 'swpet: true'],
  timer: ["after(60, 'serve')", "after(60, 'srve')"],
  screen: ["showScreen(w, 'over')", "showScreen(w, 'ovre')"],
  'timer handler': ['serve(w) {', 'sevre(w) {'],
  event: ["emit('bounce'", "emit('bonce'"],
  'event payload': ['{ side });', '{ sid: side });'],
  action: ['player?.input.move', 'player?.input.mvoe'],
  'sprite name': ["look: 'ball'", "look: 'bal'"],
  'config key': ['w.config.paddleSpeed', 'w.config.padleSpeed'],
  'state key': ['=> w.state.left', '=> w.state.lft'],
  rule: ['update(w)', 'updaet(w)'],
};

const host = `import { createSim, type Game, type Sim } from 'tickwork';
import { pong } from './game';
const sim = createSim(pong);
export const erased: [Game, Sim] = [pong, sim];
export const facing: number = sim.inspect().groups.paddles[0].facing;
for (const item of sim.scene().layers[0].items) if (item.type === 'button') sim.step(item.input);`;

const files = new Map([
  [join(__dirname, 'unchanged.ts'), source],
  [join(__dirname, 'host.ts'), host],
]);
for (const [name, [right, wrong]] of Object.entries(misspellings))
  files.set(join(__dirname, `${name}.ts`), source.replace(right, wrong));

const root = join(__dirname, '../..');
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile).config,
  ts.sys,
  root,
);
const compiler = ts.createCompilerHost(options);
compiler.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
const program = ts.createProgram(
  [...files.keys()],
  { ...options, types: [], lib: ['lib.es2022.d.ts'] },
  compiler,
);
const errorsIn = (name: string) =>
  program
    .getSemanticDiagnostics(program.getSourceFile(join(__dirname, `${name}.ts`)))
    .map(({ code }) => code);

test('Pong compiles as it is', () => {
  expect(errorsIn('unchanged')).toEqual([]);
});

test.each(Object.keys(misspellings))('a misspelt %s is a compile error', (name) => {
  expect(errorsIn(name)).not.toEqual([]);
});

test('a host can hold any game, read typed fields and press buttons, with no cast', () => {
  expect(errorsIn('host')).toEqual([]);
});
