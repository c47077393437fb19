export { netLimits } from './protocol/limits';
export type { RoomPlayer } from './protocol/roster';
export type { Socket } from './protocol/socket';
export { createRoom, resumeRoom } from './room/create';
export type { Room } from './room/types';
export { joinRoom } from './session/join';
export type { Desync, Session, SessionObserver, SessionOptions, SessionStatus } from './session/types';
