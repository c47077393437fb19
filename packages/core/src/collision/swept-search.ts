import type { IntList } from '../columns/int-list';
import { NEVER } from '../hitboxes/shape-pair';
import { HALF_HEIGHT, HALF_WIDTH, mayOverlap, Y, type Bodies } from './bodies';
import { contactTime, enterBox } from './contact';
import { ContactQueue, type ContactListener } from './contact-queue';
import { OPERATIONS_A_PAIR, type Grid } from './grid';
import { admitRound, WaitingList } from './waiting-list';

/** More contacts than this make a clump. */
const CONTACTS_A_BODY = 8;
/** More than rounding can put a shape's contact before that of its box. */
const TIME_SLACK = 1e-6;

/**
 * Reports the contacts of moving bodies in the order of time. One pass mostly finds few enough to sort. A clump has
 * millions, and most never happen, since one of the two dies first. There the first pass only notes when each body's
 * time comes. Contacts are then found in rounds, each among the live bodies whose time has come.
 */
export class SweptSearch {
  private readonly contacts: ContactQueue;
  private readonly waitingFirsts = new WaitingList();
  private readonly waitingSeconds = new WaitingList();

  constructor(
    private readonly seconds: Bodies,
    private readonly grid: Grid,
    listener: ContactListener,
  ) {
    this.contacts = new ContactQueue(listener);
  }

  /** The grid must hold all second bodies. For `later`, see `CellLists.enter`. */
  run(firsts: Bodies, later: Int32Array | null): void {
    const { seconds, grid, contacts, waitingFirsts, waitingSeconds } = this;
    waitingFirsts.begin(firsts.count);
    waitingSeconds.begin(seconds.count);
    contacts.begin();
    contacts.open(CONTACTS_A_BODY * (firsts.count + seconds.count), Infinity);
    for (let a = 0; a < firsts.count; a++) {
      const link = grid.listFor(firsts.bounds, a, later);
      if (link !== 0) this.meet(firsts, a, link, contacts.overflowed);
    }
    if (contacts.overflowed) this.runRounds(firsts);
    else contacts.flush();
  }

  private runRounds(firsts: Bodies): void {
    const { seconds, grid, contacts, waitingFirsts, waitingSeconds } = this;
    waitingFirsts.sort(firsts.count);
    waitingSeconds.sort(seconds.count);
    const prune = (until: number): void => {
      waitingFirsts.prune(firsts, until);
      waitingSeconds.prune(seconds, until);
    };
    for (let until = 0, looked = 0; until < Infinity;) {
      prune(until);
      until = admitRound(waitingFirsts, waitingSeconds);
      do {
        prune(until);
        grid.build(grid.pad, waitingFirsts.active.count, waitingSeconds.active, null);
        // A batch is as large as it must be to pay for the pass that fills it.
        contacts.open(looked / 2, until);
        looked = this.meetAll(firsts, waitingFirsts.active);
        contacts.flush();
      } while (contacts.overflowed);
    }
  }

  private meetAll(firsts: Bodies, { items, count }: IntList): number {
    let looked = 0;
    for (let index = 0; index < count; index++) {
      const a = items[index];
      if (this.waitingFirsts.firstTimes[a] < this.contacts.horizon)
        looked += this.meet(firsts, a, this.grid.listFor(firsts.bounds, a, null), false);
    }
    return looked;
  }

  /** Offers a body's contacts with a list, or only those `atStart`. Returns how many pairs it looked at. */
  private meet(firsts: Bodies, a: number, link: number, atStart: boolean): number {
    const { seconds, contacts } = this;
    const { items: links } = this.grid.lists.links;
    const { bounds, shapes: own, moves: ownMoves } = firsts;
    const { bounds: paths, shapes, moves } = seconds;
    const { firstTimes } = this.waitingFirsts;
    const { firstTimes: secondTimes } = this.waitingSeconds;
    const store = firsts.storeOf(a);
    const inBoth = seconds.stores.includes(store);
    const straight = !firsts.hasLegs && !seconds.hasLegs;
    const boxes = straight && firsts.allBoxes && seconds.allBoxes;
    const x = own[a << 2];
    const y = own[(a << 2) | Y];
    const halfWidth = own[(a << 2) | HALF_WIDTH];
    const halfHeight = own[(a << 2) | HALF_HEIGHT];
    const moveX = ownMoves[a << 1];
    const moveY = ownMoves[(a << 1) | Y];
    const pathX = bounds[a << 2];
    const pathY = bounds[(a << 2) | Y];
    const reachX = bounds[(a << 2) | HALF_WIDTH];
    const reachY = bounds[(a << 2) | HALF_HEIGHT];
    let looked = 0;
    for (; link !== 0; link = links[link | 1]) {
      looked++;
      const b = links[link];
      if (!mayOverlap(pathX, pathY, reachX, reachY, paths, b)) continue;
      if (inBoth && firsts.isRepeat(a, seconds, b)) continue;
      // The time at which their boxes meet is cheap, and turns most pairs of a clump away.
      const dx = moveX - moves[b << 1];
      const dy = moveY - moves[(b << 1) | Y];
      let time = straight
        ? enterBox(
            x - shapes[b << 2] - dx,
            y - shapes[(b << 2) | Y] - dy,
            dx,
            dy,
            halfWidth + shapes[(b << 2) | HALF_WIDTH],
            halfHeight + shapes[(b << 2) | HALF_HEIGHT],
          )
        : contactTime(firsts, a, store, seconds, b, seconds.storeOf(b));
      if (time === NEVER) continue;
      const earliest = boxes ? time : time - TIME_SLACK;
      if (earliest < firstTimes[a]) firstTimes[a] = earliest;
      if (earliest < secondTimes[b]) secondTimes[b] = earliest;
      if (earliest > (atStart ? 0 : contacts.horizon)) continue;
      const other = seconds.storeOf(b);
      if (other.dead[seconds.rows[b]] !== 0) continue;
      if (straight && !boxes) time = contactTime(firsts, a, store, seconds, b, other);
      if (time !== NEVER && !contacts.offer(a, b, time) && !firsts.isLive(a)) break;
    }
    store.host.meter.charge(looked * OPERATIONS_A_PAIR);
    return looked;
  }
}
