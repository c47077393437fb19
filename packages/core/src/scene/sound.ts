/**
 * What a host plays for an event. Events of one name within 45 ms sound as one, at most 32 files play at once, and
 * skips and seeks are silent.
 */
export type Sound<Field extends string = string> = SynthSound | SoundFile<Field>;

/** A recorded sound. `Field` names the numbers in its event. */
export interface SoundFile<Field extends string = string> {
  /** Its path in the `public` folder, or a URL. Of several, one is picked at random each time. */
  readonly src: string | readonly string[];
  /** 1 by default, which is as it was recorded. */
  readonly volume?: number;
  /** The most by which pitch and speed stray at random, either way: 0.1 is a tenth. */
  readonly variation?: number;
  /** From -1 at the left to 1 at the right, or the event's field that holds an x in the world. */
  readonly pan?: number | Field;
  /** How many of it may play at once, 8 by default. One more ends the oldest. */
  readonly voices?: number;
}

/**
 * A file that loops. Times are in seconds. It stops while the page pauses the game or its tab is hidden, and goes on
 * from there.
 */
export interface Music {
  /** Its path in the `public` folder, or a URL. */
  readonly src: string;
  /** 1 by default, which is as it was recorded. */
  readonly volume?: number;
  /** How long it takes to cross-fade in from other music, or to fade out into silence. 1 by default. */
  readonly fade?: number;
  /** Where it goes back to at its end, so that an introduction plays only once. */
  readonly loopStart?: number;
}

/** A sound effect as data, for a host to synthesise. Times are in seconds, and pitches in hertz. */
export interface SynthSound {
  /** `sine` by default. */
  readonly wave?: 'sine' | 'triangle' | 'saw' | 'square' | 'noise';
  readonly pitch: number;
  /** The pitch that it has glided to by its end. */
  readonly glideTo?: number;
  /** A sudden change of pitch, as in a coin's two notes. */
  readonly jump?: { readonly by: number; readonly after: number };
  /** How long it takes to rise, holds, and takes to fade. The defaults are 0, 0 and 0.1. */
  readonly attack?: number;
  readonly sustain?: number;
  readonly release?: number;
  /** From 0 to 1; 0.5 by default. */
  readonly volume?: number;
}
