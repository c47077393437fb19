// Defining a game
export { defineGame, defineSchema, type Sections } from './game/define';
export { isGame } from './game/check';
export { initialState } from './game/initial-state';
export type {
  CommandHandlers,
  Game,
  Rules,
  SchemaOf,
  Status,
  StoredGame,
  TimerHandlers,
} from './game/definition';
export type {
  Command,
  Config,
  Events,
  Input,
  LookName,
  PartialConfig,
  Profile,
  Schema,
  Sprite,
  State,
} from './game/schema';
export type { AnyInput } from './input/any-input';
export type { Player, PlayersInput, ReadonlyPlayer } from './game/player';
export type { Timers } from './game/timers';
export type { ReadonlyWorld, World } from './game/world';
export { changeConfig, loadFile, resolveConfig } from './game/config';
export { derived } from './values/derived';
export {
  custom,
  decimal,
  dictionaryOf,
  integer,
  listOf,
  nullable,
  oneOf,
  reference,
  text,
} from './values/declare';
export type { Declaration, Declared, Fields, PartialOf, ValueOf } from './values/declare';
export { gridOf, type GridDeclaration } from './grids/declare';
export { gridRows } from './grids/stored';
export type { Grid, GridArea, GridRows, GridSize, ReadonlyGrid } from './grids/types';
export type { StoredGrid } from './values/packed';
export type { DeepReadonly } from './values/plain';
export { axis, button } from './input/controls';
export { keyName } from './input/key-names';
export type { AxisControl, ButtonControl, Control, Pointer } from './input/controls';
export type { GroupDeclaration } from './sprites/declaration';
export type {
  AnySprite,
  ColumnData,
  Group,
  Neighbours,
  ReadonlyGroup,
  ReadonlySprite,
  Rectangle,
  SpriteColumns,
  Union,
} from './sprites/types';

// Physics
export { capsule, polygon, turnedBox, type Hitbox, type HitboxOptions } from './hitboxes/hitbox';
export { bounceOff, contactOf, type BounceOptions, type Contact } from './physics/contact-of';
export { moveGroup, type MoveOptions } from './physics/move-group';
export type { SeparateOptions } from './physics/separator';
export { outlineOf, type Outline } from './physics/shape-of';
export { spritesAt } from './physics/sprites-at';
export { traceRay, traceShape, type Hit, type TracedShape } from './physics/trace';
export type { MovingBody, Walls } from './physics/walls';

// Running one
export { createSim, type SimOptions } from './sim/create';
export { loadSim } from './sim/load';
export type { Sim } from './sim/types';
export type { Snapshot } from './engine/snapshot';
export type { Work } from './engine/work';
export type { InspectedSprite, InspectedTimer, Inspection } from './engine/inspect';
export { autoplay, createBot, type Bot } from './sim/bot';
export { checkInput } from './game/check-input';
export { randomInput } from './game/random-input';
export { createClock, type Clock } from './sim/clock';

// Replays
export { record, type Recording } from './replay/record';
export { parseReplay, replaySpan, stringifyReplay, type Checkpoint, type Replay } from './replay/format';
export type { Run } from './replay/block';
export { openReplay, type PlayerOptions, type ReplayPlayer } from './replay/open';
export { verifyReplay, versionDifference, type Verdict } from './replay/verify';
export type { Budget } from './replay/budget';
export { hashValue } from './values/hasher';

// Scenes
export { block, disc, frameAt, lookTicks, type ImageBox, type Look, type LookImage } from './scene/art';
export { imageLook, type ImageLookOptions } from './scene/image-look';
export type { Draw } from './game/draw';
export type { Area, Fit, SceneRoom } from './fit';
export { cameraAt, screenToWorld } from './scene/scene';
export type {
  BarItem,
  ButtonInput,
  ButtonItem,
  Camera,
  Layer,
  Motion,
  PictureItem,
  Scene,
  SceneItem,
  SceneOptions,
  SpriteAccent,
  SpritesItem,
  TilePlacement,
  TilesItem,
} from './scene/scene';
export type { CircleShape, Paint, PathShape, RectShape, Shape, Style, TextShape } from './scene/shapes';
export type { Effect, EffectDraw, EffectMoment } from './scene/effect';
export type { Music, Sound, SoundFile, SynthSound } from './scene/sound';

// Math
export { abs, ceil, floor, imul, max, min, round, sign, sqrt, trunc } from './math/aliases';
export { approach, clamp, distance, hypot, lerp, PI, TAU, wrap, wrapAngle, type Point } from './math/exact';
export { acos, angleTo, asin, atan, atan2, cos, pointFrom, sin, tan } from './math/trigonometry';
export { cbrt, exp, log, pow } from './math/exponential';
export { createRandom, type Random } from './random';

// Files and refusals
export { formatPath, inFile, InputError, isInputError, quote, unexpected, type Place } from './errors';
export { limits } from './limits';
export { readValue } from './values/validate';
export { parseJson, readJson } from './json/parse';
export { splitLines } from './json/text';
export type { DefinedGame } from './game/defined-game';
