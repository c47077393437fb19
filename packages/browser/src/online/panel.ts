import type { Session } from '@tickwork/net';
import { internalsOf } from '../internals';
import type { PluginHost } from '../plugin';
import { actionButton, adoptStyles, element } from '../ui/elements';
import { fillPanel } from '../ui/plugin-panel';
import { holdUpOf, rosterOf, statusOf } from './status';

const STYLES = `
section, div, ul { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 8px }
section { flex-direction: column; padding: 4px 12px 12px; text-align: center }
div { width: 100% }
p, ul { margin: 0; padding: 0 }
p:empty, ul:empty, [hidden] { display: none }
li { list-style: none; padding: 4px 10px; border-radius: 8px; background: #8882; font-variant-numeric: tabular-nums }
b { color: var(--accent) }
input { flex: 1 1 60px; min-width: 0; max-width: 420px; font-size: 16px; text-overflow: ellipsis; background: none }`;

const BANNER_STYLES = `
.hold-up { position: absolute; inset: auto 0 12%; width: fit-content; margin: auto; padding: 8px 16px; z-index: 1;
  border-radius: 20px; color: #fff; background: #070912e0; box-shadow: 0 0 0 1px var(--accent); pointer-events: none }
.hold-up:empty { display: none }`;

const COPIED_MS = 2000;

/** The button that goes online, and in a room its link, its players and the state of the connection. */
export class OnlinePanel {
  private readonly status = element('p', { role: 'status' });
  private readonly roster = element('ul', { 'aria-label': 'Players online' });
  private readonly link = element('input', { type: 'text', readonly: '', 'aria-label': 'Invitation link' });
  /** On the game itself, since a game that fills the window hides the panel. */
  private readonly banner = element('div', { class: 'hold-up', 'aria-hidden': 'true' });
  private readonly start: HTMLButtonElement;
  private readonly inRoom: HTMLElement;
  private written = '';

  constructor(
    private readonly host: PluginHost,
    actions: { start(): void; leave(): void },
  ) {
    const { frame } = internalsOf(host);
    const copy = this.button('Copy link', () => void this.copy(copy));
    const share = this.button('Share', () => void this.share());
    share.hidden = !('share' in navigator);
    this.start = this.button('Play online', actions.start);
    this.inRoom = element('div', {}, this.link, copy, share, this.button('Leave', actions.leave));
    this.link.onfocus = () => this.link.select();

    fillPanel(
      host.panel,
      STYLES,
      element('section', { 'aria-label': 'Online play' }, this.start, this.status, this.inRoom, this.roster),
    );
    adoptStyles(frame.shadow, BANNER_STYLES, host.signal);
    frame.screen.append(this.banner);
    host.signal.addEventListener('abort', () => this.banner.remove());
    this.showLocal(false);
  }

  /** `busy` is while a room is being asked for. */
  showLocal(busy: boolean): void {
    Object.assign(this.start, { hidden: false, disabled: busy });
    this.inRoom.hidden = true;
    this.written = this.banner.textContent = '';
    this.status.textContent = busy ? 'Connecting…' : '';
    this.roster.replaceChildren();
  }

  showLink(link: string): void {
    this.link.value = link;
    this.start.hidden = true;
    this.inRoom.hidden = false;
  }

  /** The panel grows downward, perhaps out of the window. */
  reveal(): void {
    this.host.panel.scrollIntoView({ block: 'nearest' });
  }

  /** Call each frame. */
  showSession(session: Session): void {
    const [status, roster] = [statusOf(session), rosterOf(session)];
    if (this.written === (this.written = status + roster.join())) return;
    if (this.status.textContent !== status) this.status.textContent = status;
    this.banner.textContent = holdUpOf(session);
    this.roster.replaceChildren(
      ...roster.map(([name, note]) => element('li', {}, element('b', {}, name), ` ${note}`)),
    );
  }

  /** The second click of a double one would land on whatever has taken the first button's place. */
  private button(label: string, act: () => void): HTMLButtonElement {
    const button = actionButton(label, act);
    button.onclick = ({ detail }) => {
      this.host.focus();
      if (detail < 2) act();
    };
    return button;
  }

  private async copy(button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.link.value);
      button.textContent = 'Copied';
      setTimeout(() => (button.textContent = 'Copy link'), COPIED_MS);
    } catch {
      // A page that is not secure has no clipboard, and any page may be refused it.
      this.link.focus();
      this.host.notify('This page may not copy for you. The link is selected, so you can copy it yourself.');
    }
  }

  private async share(): Promise<void> {
    const { game, notify } = this.host;
    await navigator
      .share({ title: game.title ?? game.id, url: this.link.value })
      .catch(
        ({ name }: Error) =>
          name === 'AbortError' || notify('The link could not be shared. Copy it instead.'),
      );
  }
}
