import { mount } from 'tickwork/browser';
import { platformer } from './game';

export const player = mount(platformer, '#game');
