import { mount } from 'tickwork/browser';
import { online } from 'tickwork/online';
import { shooter } from 'tickwork/shooter';

// On a touch screen, fly above the finger.
const pointerLift = matchMedia('(pointer: coarse)').matches ? 56 : 0;

export const mounted = mount(shooter, '#game', {
  config: { player: { pointerLift }, pace: { titleTicks: 0 } },
  plugins: [online()],
});
