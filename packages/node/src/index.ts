export { pictureLimits, type PictureOptions } from './picture-canvas';
export { renderGif, type GifOptions } from './gif';
export { renderComparison, renderPng, type ComparisonOptions } from './png';
export { fileStorage, redisStorage, type RedisClient } from './storage';
export type { GameFinder, RoomServer, RoomServerOptions, RoomSetup } from './rooms/options';
export { serveRooms } from './rooms/serve-rooms';
