import { Shield } from './shield';
import { keysOf } from './bindings';
import { POINTER, switchOf, type InputCollector } from './collector';
import type { ScreenChange } from './screen-watch';

const DOUBLE_CLICK_MS = 400;
/** A control that was pressed this lately is likely to be pressed again before the player sees a new screen. */
const RECENT_MS = 1500;
/** How long such a control must rest before it works on that screen. */
const REST_MS = 700;
/** A player who is still pressing after this long has seen the screen, and means it. */
const MOST_GUARDED_MS = 3000;

/** A click on a button, until it is known whether the button stays as it was. */
interface Click {
  readonly button: HTMLElement;
  readonly label: string | null;
  repeats: number;
}

/**
 * Keeps a press that was meant for one screen, or one button, from acting on the next. What it holds back never
 * becomes input, so rules and replays know nothing of it.
 */
export class PressGuard {
  private readonly shield: Shield;
  private readonly pressedAt = new Map<string, number>();
  private lastPress: { event: PointerEvent; at: number } | undefined;
  private click: Click | undefined;
  private guarded: { names: string[]; until: number; limit: number } | undefined;

  constructor(
    screen: HTMLElement,
    private readonly input: InputCollector,
  ) {
    const shield = (this.shield = new Shield(screen));
    input.switches.admit = (name) => this.admit(name);
    shield.element.addEventListener(
      'pointerdown',
      () => this.guarded?.names.includes(POINTER) && this.prolong(),
    );
    shield.element.addEventListener('click', () => this.click && this.click.repeats++);
    screen.addEventListener('pointerdown', (event) => {
      if (event.target !== shield.element) this.lastPress = { event, at: performance.now() };
    });
    screen.addEventListener('click', ({ target, detail }) => {
      const button = (target as Element).closest<HTMLElement>('.scene button, .cover');
      // A click by a key has no count, and no place.
      if (!button || detail === 0 || !this.lastPress) return;
      this.click = { button, label: button.ariaLabel, repeats: 0 };
      shield.raise(DOUBLE_CLICK_MS, this.lastPress.event);
      input.pointerParked = true;
    });
  }

  /** Call with each frame drawn, and with the change of screen that it shows, if any. */
  afterDraw(change: ScreenChange | undefined, ended: boolean): void {
    if (!change) return this.settleClick();
    this.click = this.guarded = undefined;
    if (!this.shield.element.isConnected) this.shieldLastPress();
    if (change === 'interruption') this.guardRecent(ended);
  }

  /** Call when the game has moved in the window, so that something else is now under the last press. */
  afterMove(): void {
    this.click = undefined;
    const { guarded } = this;
    const coversAll = guarded?.names.includes(POINTER) && performance.now() < guarded.until;
    if (!coversAll) this.shieldLastPress();
  }

  /** Call while the game is stopped, so that no click is kept for later. */
  forgetClick(): void {
    this.click = undefined;
  }

  private shieldLastPress(): void {
    const { lastPress } = this;
    const left = lastPress ? lastPress.at + DOUBLE_CLICK_MS - performance.now() : 0;
    if (left > 0) this.shield.raise(left, lastPress!.event);
  }

  /** A button that the click left as it was, such as a key of a keyboard, takes quick clicks one by one. */
  private settleClick(): void {
    const { click, input, shield } = this;
    if (!click || input.waiting || shield.isPressed) return;
    this.click = undefined;
    if (!click.button.isConnected || click.button.ariaLabel !== click.label) return;
    shield.lower();
    input.pointerParked = false;
    while (click.repeats-- > 0) click.button.click();
  }

  private guardRecent(ended: boolean): void {
    const now = performance.now();
    const { heard, devices } = this.input;
    const buttons = Object.entries(heard).flatMap(([name, control]) =>
      control.kind === 'button'
        ? [...keysOf(control), ...devices.map((device) => switchOf(device, name))]
        : [],
    );
    const names = [POINTER, ...buttons].filter(
      (name) => now - (this.pressedAt.get(name) ?? -Infinity) < RECENT_MS,
    );
    // While the game goes on, the new screen may be more play, which pressing on must not keep from the player.
    this.guarded = { names, until: now, limit: now + (ended ? MOST_GUARDED_MS : REST_MS) };
    this.prolong();
  }

  private prolong(): void {
    const guarded = this.guarded!;
    const now = performance.now();
    guarded.until = Math.min(now + REST_MS, guarded.limit);
    if (guarded.names.includes(POINTER)) this.shield.raise(Math.max(0, guarded.until - now));
  }

  private admit(name: string): boolean {
    const now = performance.now();
    const isHeldBack = name !== POINTER && this.guarded?.names.includes(name) && now < this.guarded.until;
    this.pressedAt.set(name, now);
    if (isHeldBack) this.prolong();
    return !isHeldBack;
  }
}
