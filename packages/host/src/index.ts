export { verifyClaim, type ClaimBudget, type ClaimOptions, type ClaimVerdict } from './claims/claim';
export { describeSetup } from './claims/setup';

export { createTimeline, openTimeline, type Timeline } from './timeline/timeline';

export { openProfile, type KeptProfile, type ProfileOptions } from './profile/profile';

export { keepSim } from './persistence/keeper';
export type { Keeper, KeepOptions } from './persistence/keeper-types';
export type { SaveNotice } from './persistence/notices';
export type { SaveStorage } from './persistence/storage';
export { visitSim, type DatedEvent, type SaveOptions, type Visit } from './persistence/visit';
