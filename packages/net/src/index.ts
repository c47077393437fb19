export type { Desync } from './protocol/desync';
export { netLimits } from './protocol/limits';
export type { RoomPlayer } from './protocol/roster';
export type { Socket } from './protocol/socket';
export { createRoom, resumeRoom } from './room/create';
export type { Room, RoomDesync } from './room/types';
export { joinRoom } from './session/join';
export type { Session, SessionObserver, SessionOptions, SessionStatus } from './session/types';
