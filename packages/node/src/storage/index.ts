export { fileStorage } from './files';
export { redisStorage, type RedisClient } from './redis';
