import { mount, persist } from 'tickwork/browser';
import { towerDefense } from 'tickwork/towerdefense';

export const mounted = mount(towerDefense, '#game', {
  plugins: [persist({ buttons: false })],
});
