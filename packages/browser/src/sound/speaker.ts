import type { SoundFile } from '@tickwork/core';
import type { Mounted } from '../mounted';
import type { Playback } from '../playback';
import { playSynth, wakeAudio } from './context';
import { volumes } from './volume';

/** Twenty hits in a tick should sound as one, not twenty times as loud. */
const SHORTEST_GAP_MS = 45;

export type FilePlayer = (sound: SoundFile, payload: Record<string, unknown>) => void;

/** By the element of each game that has the `soundFiles` plugin. */
export const filePlayers = new WeakMap<Element, FilePlayer>();

/** Plays the sounds of a game's events. All is silent, and nothing is synthesised, until the first gesture. */
export function connectSpeaker(handle: Mounted, playback: Playback, signal: AbortSignal): void {
  const { sounds = {}, music } = handle.game;
  const playedAt = new Map<string, number>();

  // A finger counts as a gesture only once it lifts. A click comes after the toolbar has unmuted.
  for (const type of ['keydown', 'pointerdown', 'pointerup', 'click'])
    addEventListener(type, wakeAudio, { signal });
  wakeAudio();

  function play(event: string, payload: Record<string, unknown>): void {
    const sound = sounds[event];
    const now = performance.now();
    if (!sound || !playback.run.stepping || volumes().muted) return;
    if (now - (playedAt.get(event) ?? -Infinity) < SHORTEST_GAP_MS) return;
    playedAt.set(event, now);
    if ('src' in sound) filePlayers.get(handle.element)?.(sound, payload);
    else playSynth(sound);
  }
  // Online, a sound that waited for the room would come late.
  playback.run.on('*', play, true);

  // Plugins are added once devices are connected.
  queueMicrotask(() => {
    const hasFiles = music || Object.values(sounds).some((sound) => sound && 'src' in sound);
    if (hasFiles && !signal.aborted && !filePlayers.has(handle.element))
      playback.fail(new Error('This game has sound files, so mount it with plugins: [soundFiles]'));
  });
}
