/** How far the second press of a double click or tap may stray from the first, in CSS pixels. */
export function slopOf({ pointerType }: PointerEvent): number {
  return pointerType === 'touch' ? 20 : 10;
}

/** A transparent element that lies over a game's screen for a moment, and takes the presses that are not for it. */
export class Shield {
  readonly element = Object.assign(document.createElement('div'), { className: 'shield' });
  private life: Animation | undefined;
  private pointerIsDown = false;

  constructor(private readonly screen: HTMLElement) {
    // Nor may such a press move the focus, which the new screen may have given to a text field.
    this.element.onmousedown = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    for (const type of ['pointerdown', 'pointerup', 'pointerleave'])
      this.element.addEventListener(type, () => (this.pointerIsDown = type === 'pointerdown'));
  }

  /** Whether a press on it has yet to become a click. Firefox sets no `:active` for a press whose default is prevented. */
  get isPressed(): boolean {
    return this.pointerIsDown || this.element.matches(':active');
  }

  /** Covers the place of a press, or with none the whole screen. */
  raise(ms: number, press?: PointerEvent): void {
    this.lower();
    const { style } = this.screen.appendChild(this.element);
    style.inset = '0';
    if (press) {
      const { left, top, width, height } = this.screen.getBoundingClientRect();
      const [x, y] = [(press.clientX - left) / width, (press.clientY - top) / height];
      style.inset = [y, 1 - x, 1 - y, x]
        .map((share) => `calc(${share * 100}% - ${slopOf(press)}px)`)
        .join(' ');
    }
    // Not a timer: an animation ends in a frame, so after any press that was held up by a busy page.
    this.life = this.element.animate(null, ms);
    this.life.onfinish = () => this.lower();
  }

  lower(): void {
    this.life?.cancel();
    this.pointerIsDown = false;
    this.element.remove();
  }
}
