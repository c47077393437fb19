import { useEffect, useRef, useState, type RefObject } from 'react';
import { mount, type Mounted } from 'tickwork/browser';
import type { HostArt } from 'tickwork/render-canvas';
import { towerDefense, type TowerDefenseSchema } from 'tickwork/towerdefense';
import { config } from './garden';

export type GameHandle = Mounted<TowerDefenseSchema>;

/** The game's own interface is off, so its keys are left to this app, and P and Escape to the pause. */
const NO_KEYS = Object.fromEntries(
  Object.entries(towerDefense.input ?? {}).map(([name, { kind }]) => [
    name,
    kind === 'button' ? { keys: [] } : { negative: [], positive: [] },
  ]),
);

/** Mounts the game in the element that gets the returned ref, for as long as the component lives. */
export function useGame(art: HostArt): [RefObject<HTMLDivElement | null>, GameHandle | undefined] {
  const element = useRef<HTMLDivElement>(null);
  const [handle, setHandle] = useState<GameHandle>();
  useEffect(() => {
    const mounted = mount(towerDefense, element.current!, { config, art, bindings: NO_KEYS, toolbar: false });
    setHandle(mounted);
    // For the curious, in the browser's console.
    Object.assign(window, { player: mounted });
    return () => mounted.unmount();
  }, [art]);
  return [element, handle];
}
