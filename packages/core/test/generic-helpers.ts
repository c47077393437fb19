// Compiled by type-errors.test.ts, which expects no error here.
import {
  createSim,
  defineGame,
  type DefinedGame,
  type Fields,
  type Game,
  type Schema,
  type World,
} from '../src';

const identity = { id: 'generic', width: 1, height: 1 };

export const asGame = <S extends Schema>(game: DefinedGame<S>): Game<S> => game;
export const asAnyGame = <S extends Schema>(game: DefinedGame<S>): Game => game;
export const asAnyWorld = <S extends Schema>(w: World<S>): World => w;

export const withState = <State extends Fields>(state: State) =>
  createSim(defineGame({ ...identity, state }));
export const withEvents = <Events extends Schema['events']>(events: Events) =>
  createSim(defineGame({ ...identity, events }));
