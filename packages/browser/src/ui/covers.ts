import { stringifyReplay } from '@tickwork/core';
import { PAUSED, type Playback } from '../playback';
import type { PausePrompt } from '../plugin';
import { actionButton, details, element } from './elements';
import { download } from './files';
import { dismiss, type Frame } from './frame';

function pauseCover(playback: Playback, { title, button }: PausePrompt): HTMLElement {
  const cover = element('div', { class: 'cover' }, element('strong', {}, title));
  cover.append(element('button', { type: 'button' }, button));
  cover.onclick = () => playback.setPaused(false);
  return cover;
}

function errorCover(playback: Playback, error: Error): HTMLElement {
  const { run, game } = playback;
  const cover = element(
    'div',
    { class: 'cover', role: 'alert' },
    element('strong', {}, 'Something went wrong, and the game has stopped'),
    details(`At tick ${run.sim.tick}: ${String(error)}`),
  );
  const save = (): void => download(`${game.id}-crash.replay.json`, stringifyReplay(playback.replay()));
  if (playback.recorded) cover.append(actionButton('Download the replay', save));
  // Starting again would throw away a game that lives in storage.
  if (!playback.realTime)
    cover.append(actionButton('Start again', () => playback.restart({ config: run.sim.config })));
  return cover;
}

/** Covers the screen while the game waits for its player, or after it has thrown. */
export function showCovers(frame: Frame, playback: Playback): void {
  let shownFor: Error | PausePrompt | null = null;
  let cover: HTMLElement | undefined;
  playback.subscribe(() => {
    const { state, prompt, plugins } = playback;
    const reason = state.error ?? (prompt === PAUSED && plugins.hidesPauseCover ? null : prompt);
    if (reason === shownFor) return;
    shownFor = reason;
    if (cover) dismiss(cover, frame);
    if (reason)
      frame.screen.append(
        (cover = reason instanceof Error ? errorCover(playback, reason) : pauseCover(playback, reason)),
      );
  });
}
