import { mount } from 'tickwork/browser';
import { platformer } from './game';

export const mounted = mount(platformer, '#game');
