export { netLimits } from './protocol/limits';
export type { RoomPlayer } from './protocol/roster';
export type { Socket } from './protocol/socket';
export type { Room } from './room/types';
export type { Desync, Session, SessionObserver, SessionOptions, SessionStatus } from './session/types';
