import { describePet } from 'tickwork/pet';
import { dressPage } from '../site/page';
import { player } from './embed';
import source from './embed?raw';
import { isFast } from './pace';

dressPage(player, { source, bot: isFast });
document.getElementById(isFast ? 'fast' : 'real-time')!.ariaCurrent = 'page';

// A screen reader cannot see the canvas.
const summary = document.getElementById('summary')!;
player.subscribe(() => {
  const text = describePet(player.sim.world);
  if (summary.textContent !== text) summary.textContent = text;
});

// Asks the browser not to clear this site's storage when it runs short of room.
player.on('adopted', () => void navigator.storage?.persist());
