import type { Playback } from './playback';
import type { Frame } from './ui/frame';

/** Pauses a game that its player cannot see: one in a hidden tab, or one that is scrolled out of sight. */
export function pauseWhenUnseen({ root, screen }: Frame, playback: Playback, signal: AbortSignal): void {
  function pause(): void {
    const { paused, bot, status } = playback.state;
    // Under an inert element, nobody could press the cover.
    if (!paused && !bot && status === 'playing' && !root.closest('[inert]')) playback.togglePause();
  }

  document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
  const observer = new IntersectionObserver((entries) => entries.at(-1)!.isIntersecting || pause());
  observer.observe(screen);
  signal.addEventListener('abort', () => observer.disconnect());
}
