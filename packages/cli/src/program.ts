import { Command, Option } from 'commander';
import { description, version } from '../../../package.json';
import { builtInNames } from './built-in-games';
import {
  config,
  gameModule,
  load,
  refuseMissingValues,
  repeated,
  runs,
  seed,
  whole,
  workers,
} from './options';
import type { Outcome } from './outcome';
import { print } from './terminal';

const GAME = `${builtInNames}, or the path of a JavaScript or TypeScript module; FILE#NAME names an export`;
const HINT = 'a function of the world that the module exports, or FILE#NAME';
const ROOT = 'the folder in which a map may name files (default: its project)';

const NOTES = `
Exit status: 0 fine, 1 a check failed, 2 bad input.
A value that starts with two dashes needs an equals sign, as in --seed=--x.`;

type Verb = (argument: never, options: never) => Promise<Outcome>;

export function createProgram(): Command {
  const program = new Command('tickwork')
    .description(description)
    .version(version)
    .addHelpText('after', NOTES)
    .hook('preSubcommand', refuseMissingValues)
    .exitOverride();

  /** A verb's code is imported when it runs, so that a command loads only what it needs. */
  const verb = (name: string, summary: string, importVerb: () => Promise<Verb>): Command =>
    program
      .command(name)
      .description(summary)
      .option('--json', 'print the result as JSON')
      .action(async (argument, options) => {
        const outcome = await (await importVerb())(argument as never, options as never);
        print(outcome, options.json === true);
        process.exitCode = outcome.exit;
      });

  verb('play', "let a game's bot play", async () => (await import('./verbs/play')).play)
    .argument('<game>', GAME)
    .addOption(seed())
    .addOption(
      whole(
        '--ticks <n>',
        'stop here at the latest (default: an hour of play, or a year if the game skips)',
        0,
      ),
    )
    .addOption(config())
    .addOption(load())
    .addOption(whole('--players <n>', 'how many bots play (default: the fewest that the game takes)', 1))
    .option('--record <file>', 'write the replay, also if the game throws')
    .option('--state', 'print the final state too')
    .addOption(runs('play n seeds, and report win rate, scores and lengths').conflicts(['record', 'state']))
    .addOption(workers());

  verb('verify', 'check replays against their hashes', async () => (await import('./verbs/verify')).verify)
    .argument('<replay...>', 'replay files; * and ? are wildcards')
    .addOption(gameModule())
    .option('--update', "give those that differ, and their traces, today's hashes and versions")
    .addOption(workers());

  verb(
    'render',
    'draw a replay as a PNG or a GIF, or a map as a PNG',
    async () => (await import('./verbs/render')).render,
  )
    .argument('<file>', 'a replay, a Tiled map or an LDtk project')
    .requiredOption('--out <file>', 'a .png or a .gif')
    .addOption(whole('--tick <n>', "the tick to draw, or a GIF's last (default: the end)", 0))
    .addOption(whole('--from <n>', "a GIF's first tick (default: the start)", 0))
    .addOption(whole('--fps <n>', "a GIF's frames a second (default: 20)", 1, 50))
    .addOption(whole('--speed <n>', 'seconds of play in each second of a GIF (default: 1)', 1))
    .addOption(whole('--width <pixels>', "the picture's width (default: the game's)", 1))
    .option('--art <file>', 'a JSON file of images or sheets to draw in place of looks')
    .addOption(whole('--seat <n>', 'the seat whose screen to draw, from 0 (default: a shared screen)', 0))
    .option('--no-hud', "leave out the game's own interface")
    .option('--level <name>', "an LDtk project's level (default: the first)")
    .option('--root <folder>', ROOT)
    .addOption(gameModule());

  verb(
    'import',
    'turn maps, sheets or texts into a typed module',
    async () => (await import('./verbs/import')).importSource,
  )
    .argument('<source>', "a map, a sheet's JSON, a .txt file, or a folder of them")
    .requiredOption('--out <file>', 'the .ts module to write')
    .addOption(whole('--ticks-per-second <n>', "the game's rate, for animations (default: 60)", 1))
    .option('--root <folder>', ROOT)
    .option('--prefix', "start the names of a sheet's looks with its own, as in hero:walk")
    .option('--check', 'write nothing, and fail if the module is out of date');

  verb('diff', 'find where two builds or configs part', async () => (await import('./verbs/diff')).diff)
    .argument('<replay>', 'a replay file, whose input both sides get')
    .addOption(gameModule())
    .option('--against <module>', 'the build that gives the expected values (default: the same one)')
    .addOption(config())
    .addOption(load())
    .addOption(repeated('--ignore <path>', 'a field or group to leave out, as in enemies.glow', String))
    .option('--out <file>', 'write a PNG of both sides at the first difference');

  verb('fuzz', 'hunt for crashes and desyncs', async () => (await import('./verbs/fuzz')).fuzz)
    .argument('<game>', GAME)
    .addOption(seed())
    .addOption(runs('how many runs to make; a game that ends is followed by a new one').default(10))
    .addOption(whole('--ticks <n>', 'the length of a run (default: 10000)', 1))
    .addOption(config())
    .addOption(load())
    .addOption(
      whole(
        '--max-growth <n>',
        'by how much a group, a list or the timers may keep growing (default: 500)',
        1,
      ),
    )
    .option('--online', 'play in rooms, through a simulated network with delay, stalls and drops')
    .option('--out <file>', "where to write a failure's replay (default: a new file here)")
    .addOption(
      new Option('--replay <file>', 'check this replay, to reproduce a failure').conflicts([
        'seed',
        'runs',
        'ticks',
        'config',
        'load',
        'online',
        'out',
      ]),
    )
    .addOption(workers());

  verb('solve', 'search for input that wins, with no bot', async () => (await import('./verbs/solve')).solve)
    .argument('<game>', GAME)
    .addOption(seed())
    .addOption(config())
    .addOption(load())
    .option('--record <file>', 'write the replay, if a way is found')
    .option('--goal <name>', `what to reach in place of a win: ${HINT}`)
    .option('--situation <name>', `gives equal data for states that count as the same: ${HINT}`)
    .option('--progress <name>', `gives a number that is higher nearer the goal: ${HINT}`)
    .option('--furthest <file>', 'if no way is found, write the replay that got furthest')
    .option('--picture <file>', 'if no way is found, write a PNG of the places reached')
    .addOption(whole('--ticks <n>', 'how many ticks one run may search for', 1).default(2_000_000))
    .addOption(runs('how many times to search afresh before giving up').default(3))
    .addOption(whole('--megabytes <n>', 'about how much a run may keep in snapshots (default: 256)', 1))
    .addOption(workers());

  verb('serve', 'run rooms for online play', async () => (await import('./verbs/serve')).serve)
    .argument('<game>', GAME)
    .option('--host <address>', 'where to listen; 0.0.0.0 lets other machines in', '127.0.0.1')
    .addOption(whole('--port <n>', '0 takes any that is free', 0, 65535).default(8787))
    .addOption(repeated('--origin <origin>', 'whose pages may play, in place of localhost', String))
    .option('--seed <seed>', "every room's seed (default: a random one each)")
    .addOption(config())
    .addOption(load())
    .option('--replays <folder>', "keep each match's replay")
    .addOption(whole('--max-rooms <n>', 'how many may be open at once', 1).default(200));

  verb(
    'new',
    'start a project: a game, a page and a test',
    async () => (await import('./verbs/new')).createProject,
  ).argument('<folder>', 'where to put it; no file is ever overwritten');

  return program;
}
