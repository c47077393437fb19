import { clamp, type Scene, type SoundFile } from '@tickwork/core';
import { runningContext } from './context';

const MOST_VOICES = 32;

/** Plays a game's sound files, a bounded number at a time. */
export class Voices {
  /** By address. */
  readonly buffers = new Map<string, AudioBuffer>();
  /** What is on screen, which sounds are panned by. */
  view: Pick<Scene, 'camera' | 'width'> | undefined;
  /** Oldest first. */
  private readonly playing = new Map<AudioBufferSourceNode, SoundFile>();
  private output: GainNode | undefined;
  private volume = 0;

  /** It reaches the sounds that are playing too. */
  setVolume(volume: number): void {
    if (this.output && volume !== this.volume) this.output.gain.value = volume;
    this.volume = volume;
  }

  play(sound: SoundFile, payload: Record<string, unknown>): void {
    const { src, volume = 1, variation = 0, pan = 0 } = sound;
    const files = [src].flat();
    const buffer = this.buffers.get(files[Math.floor(Math.random() * files.length)]);
    const context = runningContext();
    if (!buffer || !context) return;
    if (!this.output)
      (this.output = new GainNode(context, { gain: this.volume })).connect(context.destination);
    const playbackRate = 1 + variation * (2 * Math.random() - 1);
    const side = typeof pan === 'number' ? pan : this.sideOf(Number(payload[pan]));
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source
      .connect(new GainNode(context, { gain: volume }))
      .connect(new StereoPannerNode(context, { pan: clamp(side, -1, 1) }))
      .connect(this.output);
    this.makeRoom(sound);
    this.playing.set(source, sound);
    source.onended = () => this.playing.delete(source);
    source.start();
  }

  /** -1 at the left edge of the screen, and 1 at the right. */
  private sideOf(x: number): number {
    const { view } = this;
    return view ? ((x - view.camera.x) * view.camera.zoom * 2) / view.width : 0;
  }

  private makeRoom(sound: SoundFile): void {
    const all = [...this.playing.keys()];
    const own = all.filter((source) => this.playing.get(source) === sound);
    const oldest = own.length >= (sound.voices ?? 8) ? own[0] : all.length >= MOST_VOICES && all[0];
    if (oldest && this.playing.delete(oldest)) oldest.stop();
  }
}
