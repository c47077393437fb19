import type { Display } from './display';
import type { InputCollector } from './input/collector';
import type { Playback } from './playback';
import type { PluginHost } from './plugin';
import type { Frame } from './ui/frame';

/** The parts of a mounted game that this package's own plugins may reach. None of it is a promise to users. */
export interface Internals {
  readonly playback: Playback;
  readonly input: InputCollector;
  readonly display: Display;
  readonly frame: Frame;
}

export function internalsOf(host: PluginHost): Internals {
  return (host as PluginHost & { readonly internals: Internals }).internals;
}
