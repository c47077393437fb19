import { tickwork } from 'tickwork/vite';

// With this plugin, saving a file swaps the game in place, and the run goes on.
export default { plugins: [tickwork()] };
