// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the declaration build sees only what is imported
/// <reference path="./zzfx.d.ts" />
import { derived, type Game, type Sound } from '@tickwork/core';
import { isMuted } from './mute';
import { zzfxParameters } from './parameters';

/** Twenty hits in a tick should sound as one, not twenty times as loud. */
const SHORTEST_GAP_MS = 45;
/** ZzFX applies its quiet master volume twice. This undoes one, and leaves room for sounds to overlap. */
const GAIN = 3;

// Importing ZzFX makes an AudioContext, so it is loaded only once the player has done something. It is loaded alone:
// a late module that imported core would make a bundler wrap all of core, which is larger and slower.
let zzfx: typeof import('zzfx').ZZFX | undefined;

const samplesOf = derived((sound: Sound) => Float32Array.from(zzfx!.buildSamples(...zzfxParameters(sound))));

/** Plays the sounds of a game's events. */
export interface Speaker {
  play(event: string): void;
  /** Call on a gesture that sends no event. It does nothing if the browser has not counted any. */
  wake(): void;
}

/** All is silent, and nothing loads, until the first gesture. */
export function createSpeaker({ sounds = {} }: Game, signal: AbortSignal): Speaker {
  const playedAt = new Map<string, number>();

  /** Some browsers start audio only in a gesture, and suspend it again after a phone call. */
  function wake(): void {
    if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
    if (!zzfx) import('zzfx').then(({ ZZFX }) => (zzfx = ZZFX), reportError);
    else if (zzfx.audioContext.state !== 'running') void zzfx.audioContext.resume();
  }

  // A finger counts as a gesture only once it lifts. A click comes after the toolbar has unmuted.
  for (const type of ['keydown', 'pointerdown', 'pointerup', 'click'])
    addEventListener(type, wake, { signal });
  wake();

  function play(event: string): void {
    const sound = sounds[event];
    const now = performance.now();
    if (!sound || isMuted() || now - (playedAt.get(event) ?? -Infinity) < SHORTEST_GAP_MS) return;
    playedAt.set(event, now);
    // What is started while suspended would all sound at once on waking.
    if (zzfx?.audioContext.state === 'running') zzfx.playSamples([samplesOf(sound)], GAIN);
  }

  return { play, wake };
}
