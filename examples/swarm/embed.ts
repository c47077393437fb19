import { mount } from 'tickwork/browser';
import { webgl } from 'tickwork/render-webgl';
import { swarm } from './game';

export const mounted = mount(swarm, '#game', {
  config: { sprites: 100_000 },
  renderer: webgl,
});
