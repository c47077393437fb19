import { renderGif } from 'tickwork/node';
import { shooter } from 'tickwork/shooter';
import type { Workload } from '../job';
import { botReplay } from './shipped';

export const gif: Workload = (frames) => {
  const replay = botReplay(shooter);
  return { run: () => renderGif(shooter, replay, { from: 600, to: 600 + frames * 3, fps: 20, width: 240 }) };
};
