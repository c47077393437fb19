import { mount } from 'tickwork/browser';
import { spacewar } from 'tickwork/spacewar';

export const mounted = mount(spacewar, '#game');
