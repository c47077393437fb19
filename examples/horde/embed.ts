import { mount, persist, soundFiles } from 'tickwork/browser';
import { online } from 'tickwork/online';
import { webgl } from 'tickwork/render-webgl';
import { horde } from './game';

export const mounted = mount(horde, '#game', {
  renderer: webgl,
  publicUrl: '../',
  plugins: [soundFiles, persist(), online()],
});
