import { createSim, type Config, type Sim } from 'tickwork';
import type { Mounted } from 'tickwork/browser';

/** A declared screen with what its buttons do, or nothing if there is no such menu. */
function menuOf(sim: Sim): string | undefined {
  const { screen, layers } = sim.scene();
  const choices = layers.flatMap(({ items }) =>
    items.flatMap((item) => (item.type === 'button' ? [item.input] : [])),
  );
  return screen && choices.length > 0 ? JSON.stringify([screen, choices, sim.config]) : undefined;
}

/** Whether the game stands at the menu that it opens with. One that also offers to continue a run is another menu. */
function isAtFirstMenu({ game, sim }: Mounted, original: Config): boolean {
  const menu = menuOf(sim);
  return menu !== undefined && menu === menuOf(createSim(game, { config: original }));
}

/** Whether the player has put anything into this game, in this visit or one that was saved. */
export function hasProgress(mounted: Mounted, original: Config): boolean {
  if (isAtFirstMenu(mounted, original)) return false;
  const { start, inputs } = mounted.replay();
  const acted = inputs.some(([, input]) => {
    const { pointer, ...rest } = input === 'skip' ? { pointer: undefined } : input;
    return pointer?.down || Object.keys(rest).length > 0;
  });
  return start !== undefined || acted || mounted.sim.score > 0;
}
