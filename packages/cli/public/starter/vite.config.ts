import { tickwork } from 'tickwork/vite';

// With this plugin, saving a file swaps the game in place, and the run goes on.
// `rooms` lets you try online play here, with no other server.
export default { plugins: [tickwork({ rooms: 'src/game.ts' })] };
