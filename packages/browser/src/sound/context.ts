// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the declaration build sees only what is imported
/// <reference path="./zzfx.d.ts" />
import { derived, type SynthSound } from '@tickwork/core';
import { zzfxParameters } from './parameters';
import { volumes } from './volume';

/** ZzFX applies its quiet master volume twice. This undoes one, and leaves room for sounds to overlap. */
const SYNTH_GAIN = 3;

// Importing ZzFX makes an AudioContext, which then serves all sound, so it is loaded only once the player has done
// something. It is loaded alone: a late module that imported core would make a bundler wrap all of core.
let zzfx: typeof import('zzfx').ZZFX | undefined;

/** Call on a gesture: some browsers start audio only in one, and suspend it again after a phone call. */
export function wakeAudio(): void {
  if (volumes().muted || navigator.userActivation?.hasBeenActive === false) return;
  if (!zzfx) import('zzfx').then(({ ZZFX }) => (zzfx = ZZFX), reportError);
  else if (zzfx.audioContext.state !== 'running') void zzfx.audioContext.resume();
}

/** None while it is suspended, since what is started then would all sound at once on waking. */
export function runningContext(): AudioContext | undefined {
  return zzfx?.audioContext.state === 'running' ? zzfx.audioContext : undefined;
}

const samplesOf = derived((sound: SynthSound) =>
  Float32Array.from(zzfx!.buildSamples(...zzfxParameters(sound))),
);

export function playSynth(sound: SynthSound): void {
  if (runningContext()) zzfx!.playSamples([samplesOf(sound)], SYNTH_GAIN * volumes().soundVolume);
}
