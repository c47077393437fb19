import type { Frame } from './frame';

/** A touch screen whose shorter side is that of a phone. */
export function isPhone(): boolean {
  return matchMedia('(pointer: coarse) and ((max-width: 520px) or (max-height: 520px))').matches;
}

/**
 * Lifts a game over its page, or puts it back. An iPhone has no full screen for elements, and a popover, unlike a
 * fixed position, escapes an ancestor that is transformed or clipped.
 */
export function setFilling({ root, grid }: Frame, fills: boolean): void {
  if (fills === isFilling(grid)) return;
  // The page keeps the game's place, so that it is scrolled as it was on the way back.
  root.style.minHeight = fills ? `${root.offsetHeight}px` : '';
  grid.popover = fills ? 'manual' : null;
  if (fills) grid.showPopover();
}

export function isFilling(grid: HTMLElement): boolean {
  return grid.hasAttribute('popover');
}

/** Fills the window once a press on the game is over, so that nothing moves under the finger. */
export function fillOnPlay(frame: Frame): void {
  const { stage, screen } = frame;
  const fill = (): void => setFilling(frame, true);
  stage.addEventListener('click', fill, true);
  // A drag makes no click.
  stage.addEventListener('pointerup', ({ target }) => {
    if (target === screen || (target as Element).closest('.thumb')) fill();
  });
}
