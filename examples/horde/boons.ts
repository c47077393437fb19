import { showScreen } from 'tickwork';
import type { Boon, Horde, Seen } from './schema';

/** All heroes share their boons. Each can be taken five times, and a night gives about thirty in all. */
export const BOONS = [
  { name: 'edge', text: 'Swords and wisps hit harder' },
  { name: 'blades', text: 'One more sword' },
  { name: 'reach', text: 'Longer, faster swords' },
  { name: 'wisps', text: 'Two more wisps circle you' },
  { name: 'venom', text: 'One more poison dart' },
  { name: 'plague', text: 'Poison is stronger, and spreads' },
  { name: 'boots', text: 'Run faster' },
  { name: 'vigour', text: 'Heal, and gain a heart' },
  { name: 'lure', text: 'Draw gems from further off' },
] as const;

export const rank = (w: Seen, boon: Boon): number => w.state.boons.filter((each) => each === boon).length;
export const level = (w: Seen): number => w.state.boons.length + 1;
/** More players meet more foes, and tougher ones, and need more gems. */
export const teamFactor = (w: Seen): number => 0.7 + 0.3 * w.players.length;
export const gemsNeeded = (w: Seen): number => (4 + level(w) * (2 + level(w))) * teamFactor(w);
/** Players choose in turn. After ten seconds anyone may, so that nobody holds the others up. */
export const chooser = (w: Seen): number | undefined =>
  w.players.length > 1 && w.tick - w.state.shownAt < 600
    ? w.players[level(w) % w.players.length].seat
    : undefined;

export function offerBoons(w: Horde): void {
  const open = BOONS.filter(({ name }) => rank(w, name) < 5 && (name !== 'plague' || rank(w, 'venom') > 0));
  w.state.offers = w.random.shuffle(open.map(({ name }) => name)).slice(0, 3);
  w.state.gems -= gemsNeeded(w);
  if (open.length > 0) showScreen(w, 'levelUp');
}
