export { shooter } from './game';
export { roomConfig } from './config';
export { importBests, type ShooterProfile } from './best';
export { parseLevel, type LevelGrid } from './level-file';
export {
  levelStatus,
  levelSummaries,
  weaponStatus,
  type LevelStatus,
  type LevelSummary,
  type WeaponStatus,
} from './queries';
export type { Best, ShooterConfig } from './config';
export type { ShooterCommand, ShooterSchema, ShooterView } from './schema';
