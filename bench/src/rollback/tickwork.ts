import { axis, defineGame } from 'tickwork';
import { createRoom, joinRoom, type Socket } from 'tickwork/net';
import { createNetwork, type NetworkConditions } from 'tickwork/testing';
import { swarm } from '../../../examples/swarm/game';
import type { Reading } from '../job';
import { DELAY_MS, FRAME_MS, measure, steering, type Match } from './match';

const { config, state, art, groups, unions, width, height, start } = swarm;

const steered = defineGame({
  ...{ config, state, art, groups, unions, width, height, start },
  id: 'steered-swarm',
  players: 2,
  input: { steer: axis('ArrowLeft', 'ArrowRight') },
  update(w) {
    for (const { seat, input } of w.players) w.enemies.get(seat + 1)!.x += input.steer;
    swarm.update!(w);
  },
});

/** What a WebSocket adds to each short message from a browser. */
const FRAME_HEADER_BYTES = 6;

function match(sprites: number, secondLink: NetworkConditions = {}): Match {
  const room = createRoom(steered, { config: { sprites } });
  const networks = [{}, secondLink].map((faults) => createNetwork({ delayMs: DELAY_MS, ...faults }));
  let uploaded = 0;
  const counted = (socket: Socket): Socket => {
    const send = socket.send.bind(socket);
    socket.send = (text): void => {
      uploaded += FRAME_HEADER_BYTES + text.length;
      send(text);
    };
    return socket;
  };
  const sessions = [
    joinRoom(steered, { connect: () => counted(networks[0].connect(room)) }),
    joinRoom(steered, { connect: () => networks[1].connect(room) }),
  ];
  return {
    carry(frame): void {
      for (const network of networks) network.advance(frame * FRAME_MS);
      room.advance(frame * FRAME_MS);
      if (sessions.some(({ desyncs, reason }) => reason ?? desyncs[0]))
        throw new Error('The match broke down');
    },
    play: (player, frame) => sessions[player].advance(frame * FRAME_MS, { steer: steering(player, frame) }),
    progress: () => ({ tick: sessions[0].sim.tick, uploaded }),
  };
}

export const frame = (sprites: number): Reading => measure(match(sprites)).frame;
export const upload = (sprites: number): Reading => measure(match(sprites)).upload;

/** Over TCP a lost packet is a stall, so the other player's link stalls once a second. */
export const lost = (sprites: number): Reading =>
  measure(match(sprites, { stallsPerMinute: 60, stallMs: 2000, dropsPerMinute: 4 })).lost;
