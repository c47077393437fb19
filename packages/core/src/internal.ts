// What the other packages need of core besides its public entry. None of it is a promise to users.
export { checkSeat } from './game/check-seat';
export { givenConfig, reopenConfig } from './game/config';
export { layoutOf } from './game/layout';
export {
  holdTheSame,
  repeats,
  writeFrame,
  writeInput,
  type Frame,
  type Held,
  type Order,
  type SeatFrames,
} from './input/frame';
export type { InputReader } from './input/reader';
export { checkJsonSize } from './json/size';
export { isIntactSave, type SaveDocument } from './saves/document';
export { dropObsolete } from './saves/drop-obsolete';
export { readSave } from './saves/read-save';
export { decodeNumbers, encodeNumbers } from './json/special-numbers';
export { checkFormat, checkOrigin, FORMAT_VERSIONS } from './saves/header';
export { checkFormatVersion, checkGameVersion, isNewer } from './saves/versions';
export { obeyBetweenTicks } from './sim/between-ticks';
export { seatBots } from './sim/bot';
export { readSeed } from './sim/create';
export { resumeSave } from './sim/load';
export { Simulation, typed, untyped } from './sim/simulation';
export { specOf, type Spec } from './values/declare';
export { randomValue } from './values/random-value';
export { differencesOf, type Difference } from './values/difference';
export { describeDifferences, diffStates, diffValues } from './compare/states';
export { ENGINE_VERSION } from './engine/hash';
export { isStoredGrid } from './grids/stored';
export { clone, hasOwn, isArray, isRecord, keys, ownValue, type PlainRecord } from './values/plain';
export {
  anyRecord,
  exactRecord,
  listIn,
  numberIn,
  oneOfNames,
  schemaOf,
  textUpTo,
  validate,
} from './values/validate';
export { BudgetGuard, overBudget, withDefaults } from './replay/budget';
export { describeDesync, ReplayCursor, type Desync } from './replay/cursor';
export { copyAt, leadsTo, type History } from './replay/history';
export { Keyframes } from './replay/keyframes';
export { loadedHistory, loadReplay } from './replay/load';
export { Recorder } from './replay/recorder';
export { judgeReplay, playersIn, type Examiner } from './replay/verify';
