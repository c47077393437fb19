import { mount } from 'tickwork/browser';
import { online } from 'tickwork/online';
import { pong } from './game';

export const mounted = mount(pong, '#game', { plugins: [online()] });
