import type { Music } from '@tickwork/core';
import { fileNameOf } from '@tickwork/render-canvas';
import { fileAddress } from '../file-address';
import type { Plugin } from '../plugin';
import { countFile } from '../ui/progress';
import { musicFor, MusicPlayer } from './music';
import { filePlayers } from './speaker';
import { Voices } from './voices';
import { addVolumeMenu } from './volume-menu';

/** What most devices play at. Any other has its context resample. */
const SAMPLE_RATE = 48_000;

async function decodeFile(src: string, signal: AbortSignal): Promise<AudioBuffer> {
  const response = await fetch(src, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  // An offline context needs no gesture.
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await response.arrayBuffer());
}

/** The plugin that loads a game's sound files, plays its music, and gives the toolbar volume sliders. */
export const soundFiles: Plugin = (host) => {
  const { game, options, signal } = host;
  if (options.sound === false || options.interactive === false) return;

  const load = (src: string): Promise<AudioBuffer | undefined> =>
    decodeFile(fileAddress(src, options), signal).catch(({ message }: Error) => {
      if (!signal.aborted)
        host.notify(`A sound could not be loaded: ${fileNameOf(src)}`, { detail: message });
      return undefined;
    });

  const sounds = Object.values(game.sounds ?? {});
  const voices = new Voices();
  const files = new Set(sounds.flatMap((sound) => (sound && 'src' in sound ? sound.src : [])));
  const loading = Array.from(files, async (src) => {
    const buffer = await countFile(host.canvas.parentElement!, load(src));
    if (buffer) voices.buffers.set(src, buffer);
  });
  filePlayers.set(host.element, (sound, payload) => voices.play(sound, payload));
  const kinds = [...(sounds.length > 0 ? ['sound' as const] : []), ...(game.music ? ['music' as const] : [])];
  if (kinds.length > 0) addVolumeMenu(host, kinds);

  const music = new MusicPlayer(load);
  let track: Music | null = null;
  function update(): void {
    const { paused, error, muted, soundVolume, musicVolume } = host.getSnapshot();
    voices.setVolume(muted || document.hidden ? 0 : soundVolume);
    music.update(track, paused || error || muted || document.hidden ? 0 : musicVolume);
  }
  const unsubscribe = host.subscribe(update);
  document.addEventListener('visibilitychange', update, { signal });
  update();
  return {
    ready: Promise.all(loading),
    afterDraw(scene): void {
      voices.view = scene;
      track = musicFor(game, scene.screen, host.sim.world);
      update();
    },
    dispose(): void {
      unsubscribe();
      music.update(null, 0);
      voices.setVolume(0);
      filePlayers.delete(host.element);
    },
  };
};
