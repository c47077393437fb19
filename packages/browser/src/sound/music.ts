import type { Game, Music, ReadonlyWorld } from '@tickwork/core';
import { runningContext } from './context';

/** Short enough to be heard as at once, and long enough not to click. */
const CUT_SECONDS = 0.03;
const FADE_SECONDS = 1;
/** Decoded music takes about 20 MB a minute. */
const MOST_TRACKS_KEPT = 3;

/** The music that a game wants now, if any. */
export function musicFor({ music = {} }: Game, screen: string | undefined, w: ReadonlyWorld): Music | null {
  const entry =
    screen !== undefined && Object.hasOwn(music, screen) ? music[screen] : w.paused ? null : music['*'];
  return (typeof entry === 'function' ? entry(w) : entry) ?? null;
}

function glide({ gain, context }: GainNode, to: number, seconds: number): void {
  const { currentTime: now } = context;
  const from = gain.value;
  gain
    .cancelScheduledValues(now)
    .setValueAtTime(from, now)
    .linearRampToValueAtTime(to, now + seconds);
}

interface Playing {
  track: Music;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
  /** The context's time at which the file would have begun, had it played from its start. */
  readonly beganAt: number;
}

/** Loops one track at a time, and cross-fades to the next. */
export class MusicPlayer {
  /** By address, from the least recently wanted. */
  private readonly buffers = new Map<string, AudioBuffer | 'loading' | 'failed'>();
  private playing: Playing | undefined;
  /** Where the last track stopped, so that it goes on from there after a silence. */
  private stopped: { readonly src: string; readonly position: number } | undefined;
  private output: GainNode | undefined;
  private volume = 0;

  /** `load` gives nothing for a file that fails. */
  constructor(private readonly load: (src: string) => Promise<AudioBuffer | undefined>) {}

  /** Call it each frame. A volume of 0 stops the music at once, where no track fades it out. */
  update(track: Music | null, volume: number): void {
    if (this.output && volume !== this.volume) glide(this.output, volume, CUT_SECONDS);
    this.volume = volume;
    const { playing } = this;
    if (volume === 0 || !track) return this.stop(volume === 0 ? CUT_SECONDS : playing?.track.fade);
    if (playing?.track.src === track.src) {
      if (playing.track.volume !== track.volume)
        glide(playing.fader, track.volume ?? 1, track.fade ?? FADE_SECONDS);
      playing.track = track;
      return;
    }
    const buffer = this.bufferOf(track.src);
    const context = runningContext();
    if (buffer === 'failed') this.stop(playing?.track.fade);
    else if (buffer !== 'loading' && context) this.start(context, track, buffer);
  }

  private bufferOf(src: string): AudioBuffer | 'loading' | 'failed' {
    const { buffers } = this;
    const known = buffers.get(src);
    if (!known)
      void this.load(src).then((buffer) => buffers.has(src) && buffers.set(src, buffer ?? 'failed'));
    buffers.delete(src);
    buffers.set(src, known ?? 'loading');
    for (const old of [...buffers.keys()].slice(0, -MOST_TRACKS_KEPT)) buffers.delete(old);
    return known ?? 'loading';
  }

  private start(context: AudioContext, track: Music, buffer: AudioBuffer): void {
    const { src, volume = 1, fade = FADE_SECONDS, loopStart = 0 } = track;
    const seconds = this.playing ? fade : CUT_SECONDS;
    const position = !this.playing && this.stopped?.src === src ? this.stopped.position : 0;
    this.stop(fade);
    if (!this.output)
      (this.output = new GainNode(context, { gain: this.volume })).connect(context.destination);
    const source = new AudioBufferSourceNode(context, {
      buffer,
      loop: true,
      loopStart,
      loopEnd: buffer.duration,
    });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(fader).connect(this.output);
    glide(fader, volume, seconds);
    source.start(0, position);
    this.playing = { track, source, fader, beganAt: context.currentTime - position };
  }

  private stop(seconds = FADE_SECONDS): void {
    if (!this.playing) return;
    const { track, source, fader, beganAt } = this.playing;
    const { loopStart, loopEnd, context } = source;
    const played = context.currentTime - beganAt;
    const position = played < loopEnd ? played : loopStart + ((played - loopEnd) % (loopEnd - loopStart));
    this.stopped = { src: track.src, position: position || 0 };
    this.playing = undefined;
    glide(fader, 0, seconds);
    source.stop(context.currentTime + seconds);
  }
}
