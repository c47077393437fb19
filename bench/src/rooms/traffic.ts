import { createBot } from 'tickwork';
import { createRoom, joinRoom, type Socket } from 'tickwork/net';
import { shooter } from 'tickwork/shooter';
import { createNetwork } from 'tickwork/testing';

/** Every room plays the same match, which starts in a crowded level. */
export const MATCH = { seed: 'rooms', config: { startLevel: 3 } };
export const SEATS = 4;

export interface Sent {
  readonly atMs: number;
  readonly seat: number;
  readonly text: string;
}

/** What four real sessions send while bots play them over a simulated network. */
export function recordTraffic(lengthMs: number): Sent[] {
  const room = createRoom(shooter, MATCH);
  const network = createNetwork({ seed: 'rooms', delayMs: 50 });
  const traffic: Sent[] = [];
  let nowMs = 0;

  const players = Array.from({ length: SEATS }, (_, seat) => {
    function connect(): Socket {
      const socket = network.connect(room);
      const send = socket.send.bind(socket);
      socket.send = (text) => {
        traffic.push({ atMs: nowMs, seat, text });
        send(text);
      };
      return socket;
    }
    return {
      session: joinRoom(shooter, { connect }),
      bot: createBot(shooter, { seed: `bot ${seat}`, seat }),
    };
  });

  for (; nowMs < lengthMs; nowMs += 1000 / shooter.ticksPerSecond) {
    network.advance(nowMs);
    room.advance(nowMs);
    for (const { session, bot } of players) session.advance(nowMs, () => bot(session.sim));
  }
  return traffic;
}
