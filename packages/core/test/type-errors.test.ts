import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** What is right, what is written in its place, and what the error must then say. */
type Slip = [right: string | RegExp, wrong: string, says: RegExp];

// These are all made at once, which also shows that none leads to a second error.
const inRules: Slip[] = [
  ['enemy.bounty', 'enemy.bonty', /"enemies".*Did you mean 'bounty'/],
  ['enemy.armour', 'enemy.armor', /"enemies".*Did you mean 'armour'/],
  ['bullet.damage', 'bullet.damge', /"bullets".*Did you mean 'damage'/],
  ['owner.cooldown', 'owner.coldown', /"enemies".*Did you mean 'cooldown'/],
  ['seen.homeX', 'seen.homX', /"enemies".*Did you mean 'homeX'/],
  ['hostile.health', 'hostile.helth', /'helth'.*Did you mean 'health'.*\n.*SpriteOf<"/],
  ['seen.health', 'seen.healh', /'healh'.*Did you mean 'health'.*\n.*SpriteOf<"/],
  ['helped.stunned', 'helped.stuned', /"enemies".*Did you mean 'stunned'/],
  ['helped.homeY', 'helped.homY', /"enemies".*Did you mean 'homeY'/],
  ['!.spin', '!.spinn', /"asteroids".*Did you mean 'spin'/],
  ['!.shield', '!.sheld', /"ships".*Did you mean 'shield'/],
  ['targetId: 1', 'targtId: 1', /"enemies".*Did you mean to write 'targetId'/],
  ["'droneAngry'", "'droneAngy'", /Did you mean '"droneAngry"'/],
  ["'bossIdle'", "'bosIdle'", /Did you mean '"bossIdle"'/],
  ["'bossDying'", "'bossDyng'", /DidYouMean<"bossDying",/],
  ["'heartFull'", "'heartFul'", /DidYouMean<"heartFull",/],
  ["'sparkle'", "'sparkel'", /DidYouMean<"sparkle",/],
  ['w.ships.move', 'w.shps.move', /Did you mean 'ships'/],
  ['state.combo', 'state.commbo', /"state".*Did you mean 'combo'/],
  ['state.multiplier', 'state.multipler', /"state".*Did you mean 'multiplier'/],
  ['config.shipSpeed', 'config.shipSped', /"config".*Did you mean 'shipSpeed'/],
  ['gravity: 2', 'gravty: 2', /"config".*Did you mean to write 'gravity'/],
  ['input.steer', 'input.steeer', /"input".*Did you mean 'steer'/],
  ["pressed('fire", "pressed('fier", /"fier".*"fire"/],
  ["emit('exploded", "emit('explodd", /"explodd".*"exploded"/],
  ["on('shieldLost", "on('shieldLst", /"shieldLst".*"shieldLost"/],
  ["type: 'upgrade'", "type: 'upgrde'", /Did you mean '"upgrade"'/],
  ["9, 'nextWave", "9, 'nextWav", /"nextWav".*"nextWave"/],
  ["(w, 'play')", "(w, 'plya')", /"plya".*"play"/],
  ['over: { paused', 'overr: { paused', /Did you mean to write 'over'/],
];

const inDeclarations: Slip[] = [
  ["look: 'drone'", "look: 'dronne'", /Did you mean '"drone"'/],
  ['swept:', 'swpet:', /"bullets".*Did you mean to write 'swept'/],
  ["'bombers']", "'bommbers']", /"bommbers".*"bombers"/],
  ["recover: 'enemies'", "recover: 'enemis'", /"enemis".*"enemies"/],
];

const alone: Record<string, Slip> = {
  'a wrong look in an effect': ["'explosion'", "'explosoin'", /Did you mean '"explosion"'/],
  'a misspelt rule': ['height: 240,', 'height: 240, onInpt() {},', /Did you mean to write 'onInput'/],
  'a misspelt handler': ['nextWave() {}', 'nextWav() {}', /Did you mean to write 'nextWave'/],
  'a timer with no handler': ['nextWave() {},', '', /onTimer needs a handler for nextWave/],
  'a game with timers and no onTimer': [/ onTimer: .*/, '', /onTimer needs a handler for/],
};

const whole = readFileSync(join(__dirname, 'large-game.ts'), 'utf8');
const split = whole
  .replace('{ axis,', '{ defineSchema, axis,')
  .replace('const rules = defineGame({', 'const schema = defineSchema({')
  .replace("id: 'slips',", "}); const rules = defineGame({ ...schema, id: 'slips',");

const cases: [name: string, source: string, slips: Slip[]][] = [
  ['a game with no slip', whole, []],
  ['helpers that are generic in the schema', readFileSync(join(__dirname, 'generic-helpers.ts'), 'utf8'), []],
  ['slips in rules', whole, inRules],
  ['slips in declarations', whole, inDeclarations],
  ['slips in rules beside defineSchema', split, inRules],
  ['slips in defineSchema', split, inDeclarations],
  ...Object.entries(alone).map(([name, slip]) => [name, whole, [slip]]),
];

const fileOf = (name: string) => join(__dirname, `${name}.ts`);
const files = new Map(
  cases.map(([name, source, slips]) => [
    fileOf(name),
    slips.reduce((text, [right, wrong]) => text.replace(right, wrong), source),
  ]),
);
const root = join(__dirname, '../../..');
const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
const compiler = ts.createCompilerHost(options);
compiler.readFile = (file) => files.get(join(file)) ?? ts.sys.readFile(file);
const program = ts.createProgram(
  [...files.keys()],
  { ...options, types: [], lib: ['lib.es2022.d.ts'] },
  compiler,
);

test.each(cases)(
  'the compiler gives one short error a slip, which points to the fix: %s',
  (name, _, slips) => {
    const messages = program
      .getSemanticDiagnostics(program.getSourceFile(fileOf(name)))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
    expect(slips.filter(([, , says]) => !messages.some((message) => says.test(message)))).toEqual([]);
    expect(messages).toHaveLength(slips.length);
    expect(messages.filter((message) => message.length >= 200)).toEqual([]);
  },
);
