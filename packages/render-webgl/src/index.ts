export { webgl } from './mount-option';
export { createRenderer } from './renderer';
