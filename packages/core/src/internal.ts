// What packages/host needs of core besides its public entry. None of it is a promise to users.
export { givenConfig, reopenConfig } from './game/config';
export { layoutOf } from './game/layout';
export type { Frame } from './input/reader';
export { describeDesync, ReplayCursor, type Desync } from './replay/cursor';
export { Keyframes } from './replay/keyframes';
export { loadReplay } from './replay/load';
export { checkUnrecorded, leadsTo, writeReplay } from './replay/record';
export { Tape } from './replay/tape';
export { checkJsonSize } from './json/size';
export { isSoundSave } from './saves/document';
export { readSave } from './saves/read-save';
export type { Spec } from './values/declare';
export { checkFormat, checkOrigin, FORMAT_VERSIONS } from './saves/header';
export { readSeed } from './sim/create';
export { resumeSave } from './sim/load';
export { Simulation, typed, untyped, type Journal } from './sim/simulation';
export { clone, hasOwn, isArray, isRecord, keys, mapValues, type PlainRecord } from './values/plain';
export { anyRecord, exactRecord, numberIn, textUpTo, validate } from './values/validate';
