import { InputError } from '@tickwork/core';
import { joinRoom } from '@tickwork/net';
import type { Start } from '../options';
import type { Plugin, PluginHooks, PluginHost } from '../plugin';
import { invitationTo, invitedRoom, showInAddress } from './invitation';
import { OnlinePanel } from './panel';
import { isRoomCode, requestRoom, socketAddress } from './rooms';
import { holdToken, recallToken } from './seat-token';
import { Visit } from './visit';

/** Where a page finds its rooms. */
export interface OnlineOptions {
  /** The address at which this game's rooms are served. The default is `/rooms/<game id>` on the page's own site. */
  readonly rooms?: string | URL;
}

/** How long a room may take to answer for the first time. */
const FIRST_ANSWER_MS = 30_000;
/** A site with no rooms refuses each socket at once, so there is no need to wait that long. */
const MOST_REFUSALS = 3;
const NO_ANSWER =
  'The room did not answer. This site may have no server for online play, or you may be offline.';

/** Takes a page into the room that its player asks for or is invited to, and out again. */
class Online implements PluginHooks {
  private readonly rooms: URL;
  private readonly panel: OnlinePanel;
  private room: { code: string; visit: Visit; releaseToken(): void } | undefined;
  /** Counts the moves between rooms, so that the answer to an earlier one is dropped. */
  private moves = 0;
  private closeNotice: (() => void) | undefined;

  constructor(
    private readonly host: PluginHost,
    { rooms = `/rooms/${host.game.id}` }: OnlineOptions,
  ) {
    this.rooms = new URL(rooms, location.href);
    this.panel = new OnlinePanel(host, { start: () => void this.enter(), leave: () => this.leave() });
    addEventListener('hashchange', () => this.followAddress(), { signal: host.signal });
    this.followAddress();
  }

  beforeRestart(start: Start): Start {
    if (this.room) throw new InputError('Leave the online match first: only its room can start it again');
    return start;
  }

  simReplaced(): void {
    if (this.room?.visit.isOnShow === false) this.leave();
  }

  dispose(): void {
    this.leaveRoom();
  }

  private followAddress(): void {
    const code = invitedRoom(this.host.game.id);
    // A link to a heading of the page is no reason to give up a seat.
    if (code === null) return this.room && showInAddress(this.room.code, this.host.game.id);
    if (code === this.room?.code) return;
    if (isRoomCode(code)) void this.enter(code);
    else this.tell('This invitation is damaged or cut short. Ask for the link again.');
  }

  /** Joins the room with this code, or else a new one. */
  private async enter(invited?: string): Promise<void> {
    this.leaveRoom();
    this.closeNotice?.();
    this.panel.showLocal(true);
    const { moves } = this;
    try {
      const code = invited ?? (await requestRoom(this.rooms));
      const token = await recallToken(code);
      if (moves !== this.moves) return;
      this.join(code, token);
      if (!invited) this.panel.reveal();
    } catch (error) {
      if (moves === this.moves) this.leave((error as Error).message);
    }
  }

  private join(code: string, token: string | undefined): void {
    const { host, panel } = this;
    let refusals = 0;
    const session = joinRoom(host.game, {
      token,
      connect: () =>
        Object.assign(new WebSocket(socketAddress(this.rooms, code)), { onerror: () => refusals++ }),
    });
    const giveUpAt = performance.now() + FIRST_ANSWER_MS;
    const isHopeless = (): boolean => refusals >= MOST_REFUSALS || performance.now() > giveUpAt;
    const visit = new Visit(host, session, () => {
      if (session.status === 'ended') this.leave(session.reason ?? 'The match has ended.');
      else if (session.status === 'connecting' && isHopeless()) this.leave(NO_ANSWER, code);
      else panel.showSession(session);
    });
    const releaseToken = holdToken(code, session.token, () =>
      host.notify('This browser stores nothing, so a reload will not bring you back to your seat.'),
    );
    this.room = { code, visit, releaseToken };
    showInAddress(code, host.game.id);
    panel.showLink(invitationTo(code, host.game.id));
    panel.showSession(session);
  }

  /** Goes back to the player's own game. `retryCode` is that of a room that may yet answer. */
  private leave(reason?: string, retryCode?: string): void {
    this.leaveRoom();
    showInAddress(null, this.host.game.id);
    this.panel.showLocal(false);
    if (reason) this.tell(reason, retryCode);
  }

  private leaveRoom(): void {
    const { room } = this;
    this.moves++;
    this.room = undefined;
    room?.releaseToken();
    room?.visit.end();
  }

  private tell(reason: string, retryCode?: string): void {
    const actions = retryCode ? [{ label: 'Try again', run: () => void this.enter(retryCode) }] : [];
    this.closeNotice = this.host.notify(reason, { sticky: true, actions });
  }
}

/**
 * A plugin for `mount` that plays the game online. It adds a button that opens a room, the room's invitation link, the
 * players with their pings, and the state of the connection. A page that is opened by such a link joins that room.
 * During a match the player cannot pause, `restart` throws, and `on` hears each event once the room has confirmed it.
 */
export function online(options: OnlineOptions = {}): Plugin {
  return (host) => new Online(host, options);
}
