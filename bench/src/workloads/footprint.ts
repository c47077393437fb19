import { clamp, createRandom, createSim, defineGame, record, stringifyReplay } from 'tickwork';
import { swarm } from '../../../examples/swarm/game';
import type { Reading } from '../job';

async function liveBytes(): Promise<number> {
  // Array buffers are freed a moment after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc?.();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export async function bytesPerSprite(sprites: number): Promise<Reading> {
  const before = await liveBytes();
  const sim = createSim(swarm, { config: { sprites } });
  sim.skip(20);
  return { value: ((await liveBytes()) - before) / sim.world.all.count };
}

export async function heapGrowthKilobytes(ticks: number): Promise<Reading> {
  const sim = createSim(swarm, { config: { sprites: 100 } });
  sim.skip(100_000);
  const before = await liveBytes();
  sim.skip(ticks);
  return { value: Math.max(0, (await liveBytes()) - before) / 1000, proof: sim.tick };
}

/** The pointer wanders by a new, random step in every tick. */
export function pointerMegabytes(ticks: number): Reading {
  const random = createRandom('pointer');
  const sim = createSim(defineGame({ id: 'pointer', width: 960, height: 540, pointer: true }));
  const recording = record(sim);
  const pointer = { x: 480, y: 270, down: false };
  while (sim.tick < ticks) {
    pointer.x = clamp(pointer.x + random.range(-12, 12), 0, 960);
    pointer.y = clamp(pointer.y + random.range(-12, 12), 0, 540);
    if (random.chance(1 / 20)) pointer.down = !pointer.down;
    sim.step({ pointer });
  }
  return { value: stringifyReplay(recording.replay()).length / 1e6 };
}
