import { mount } from 'tickwork/browser';
import { online } from 'tickwork/online';
import { pong } from './game';

export const player = mount(pong, '#game', { plugins: [online()] });
