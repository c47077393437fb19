// What the command line and the test tools both need of the operating system. Users never import it.
export { pathWord, shellCommand } from './shell';
export { writeWhole } from './whole-file';
