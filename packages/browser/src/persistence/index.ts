export type { PersistOptions } from './options';
export { persist } from './persist';
export { browserStorage } from './storage';
