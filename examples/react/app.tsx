import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Point } from 'tickwork';
import type { HostArt } from 'tickwork/render-canvas';
import { towerAt } from 'tickwork/towerdefense';
import { Beds } from './beds';
import { config } from './garden';
import { PlantPanel, Refusal, Shop, Status, Switches } from './panels';
import { useGame, type GameHandle } from './use-game';

function Interface({ handle }: { handle: GameHandle }): ReactNode {
  // The world changes in place, so this is what tells React to read it again.
  const { paused } = useSyncExternalStore(handle.subscribe, handle.getSnapshot);
  const [chosen, choose] = useState(config.towers[0].name);
  const [selected, select] = useState<Point>();
  const plant = selected && towerAt(handle.sim.world, selected);

  function use(cell: Point): void {
    select(cell);
    if (!towerAt(handle.sim.world, cell)) handle.send({ type: 'build', tower: chosen, ...cell });
  }

  // A command sent in a pause would wait for the next tick, so whatever sends one is disabled until then.
  return (
    <>
      {createPortal(
        <fieldset disabled={paused}>
          <Beds world={handle.sim.world} selected={plant} onUse={use} />
        </fieldset>,
        handle.element,
      )}
      <aside>
        <fieldset disabled={paused}>
          <Shop world={handle.sim.world} chosen={chosen} onChoose={choose} />
          <Status handle={handle} />
        </fieldset>
        <Switches handle={handle} />
        <fieldset disabled={paused}>{plant && <PlantPanel handle={handle} plant={plant} />}</fieldset>
        <Refusal handle={handle} />
      </aside>
    </>
  );
}

export function App({ art }: { art: HostArt }): ReactNode {
  const [element, handle] = useGame(art);
  return (
    <main>
      <header>
        <h1>Garden Guard</h1>
        <p>Pick a plant, then a patch of grass. Feed it to make it stronger, and let no pest get through.</p>
      </header>
      <div id="game" ref={element} />
      {handle && <Interface handle={handle} />}
      <footer>
        <p>By keyboard: Tab to the garden, move with the arrows, and plant with Enter. P pauses.</p>
        <p>
          This is <a href="../towerdefense/">Tickwork’s tower defense</a>, with its interface off. The shop,
          the plants and the pests are this React app’s own.
        </p>
      </footer>
    </main>
  );
}
