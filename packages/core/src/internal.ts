// What packages/host needs of core besides its public entry. None of it is a promise to users.
export { reopenConfig } from './game/config';
export type { Frame } from './input/reader';
export { describeDesync, ReplayCursor, type Desync } from './replay/cursor';
export { Keyframes } from './replay/keyframes';
export { loadReplay } from './replay/load';
export { checkUnrecorded, leadsTo, writeReplay } from './replay/record';
export { Tape } from './replay/tape';
export { checkFormat, checkOrigin, FORMAT_VERSIONS } from './saves/header';
export { readSeed } from './sim/create';
export { openSave } from './sim/load';
export { Simulation, typed, untyped, type Journal } from './sim/simulation';
export { clone, hasOwn, isArray, isRecord, keys, mapValues, type PlainRecord } from './values/plain';
export { exactRecord, numberIn, textUpTo, validate } from './values/validate';
