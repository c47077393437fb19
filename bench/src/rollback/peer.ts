import { createSession, LocalTransport, type Game, type PlayerId } from 'rollback-netcode';
import type { Reading } from '../job';
import { createSwarm } from '../swarm/objects';
import { DELAY_MS, FRAME_MS, measure, steering, type Match } from './match';

const PLAYERS = ['first', 'second'] as PlayerId[];
const NUMBERS_A_SPRITE = 4;

/** Plain objects and a grid, with a binary serializer written by hand. */
function createGame(sprites: number): Game {
  const { rules, enemies, bullets, tick } = createSwarm(sprites);
  const groups = [enemies, bullets];
  return {
    serialize(): Uint8Array {
      const numbers = new Float64Array(1 + sprites * NUMBERS_A_SPRITE);
      let at = 0;
      numbers[at++] = rules.seed;
      for (const group of groups) {
        for (const { x, y, vx, vy } of group) {
          numbers[at++] = x;
          numbers[at++] = y;
          numbers[at++] = vx;
          numbers[at++] = vy;
        }
      }
      return new Uint8Array(numbers.buffer);
    },
    deserialize(bytes): void {
      const numbers = new Float64Array(bytes.byteOffset === 0 ? bytes.buffer : bytes.slice().buffer);
      let at = 0;
      rules.seed = numbers[at++];
      for (const group of groups) {
        for (const mover of group) {
          mover.x = numbers[at++];
          mover.y = numbers[at++];
          mover.vx = numbers[at++];
          mover.vy = numbers[at++];
        }
      }
    },
    step(inputs): void {
      PLAYERS.forEach((player, seat) => (enemies[seat].x += (inputs.get(player)?.[0] ?? 1) - 1));
      tick();
    },
    hash(): number {
      let hash = rules.seed;
      for (const group of groups)
        for (const { x, y } of group) hash = (Math.imul(hash, 31) + x * 16 + y * 4096) | 0;
      return hash >>> 0;
    },
  };
}

async function match(sprites: number): Promise<Match> {
  const transports = PLAYERS.map((id) => new LocalTransport(id, { latency: DELAY_MS, deterministic: true }));
  LocalTransport.link(transports[0], transports[1]);
  let uploaded = 0;
  const send = transports[0].send.bind(transports[0]);
  transports[0].send = (peer, message, reliable): void => {
    uploaded += message.length;
    send(peer, message, reliable);
  };
  const sessions = transports.map((transport) => createSession({ game: createGame(sprites), transport }));
  const flush = (): void => [0, 1, 0, 1].forEach((side) => transports[side].flush());
  await sessions[1].joinRoom(await sessions[0].createRoom(), PLAYERS[0]);
  flush();
  sessions[0].start();
  flush();
  return {
    // This hands messages straight to the other session, which only files them.
    carry: () => transports.forEach((transport) => transport.tick(FRAME_MS)),
    play: (player, frame) => void sessions[player].tick(Uint8Array.of(steering(player, frame) + 1)),
    progress: () => ({ tick: sessions[0].currentTick, uploaded }),
  };
}

async function measured(sprites: number): Promise<ReturnType<typeof measure>> {
  const readings = measure(await match(sprites));
  if (readings.lost.value > 0) throw new Error('The peers did not keep time');
  return readings;
}

export const frame = async (sprites: number): Promise<Reading> => (await measured(sprites)).frame;
export const upload = async (sprites: number): Promise<Reading> => (await measured(sprites)).upload;
