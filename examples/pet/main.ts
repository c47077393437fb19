import { describePet } from 'tickwork/pet';
import { dressPage } from '../site/page';
import { mounted } from './embed';
import source from './embed?raw';
import { isFast } from './pace';

dressPage(mounted, { source, bot: isFast });
document.getElementById(isFast ? 'fast' : 'real-time')!.ariaCurrent = 'page';

// A screen reader cannot see the canvas.
const summary = document.getElementById('summary')!;
mounted.subscribe(() => {
  const text = describePet(mounted.sim.world);
  if (summary.textContent !== text) summary.textContent = text;
});

// Asks the browser not to clear this site's storage when it runs short of room.
mounted.on('adopted', () => void navigator.storage?.persist());
