import { createRandom, type Config, type Game, type Random, type Replay, type Status } from '@tickwork/core';
import { createRoom, type Room } from '@tickwork/net';
import { diffStates } from '@tickwork/core/internal';
import { finding, mismatch, thrown, type Finding } from '../finding';
import { createNetwork, type Network, type NetworkConditions } from '../network/network';
import { Participant } from './participant';

const MOST_PLAYERS = 4;
/** Longer than any back-off, and than the room keeps a seat for one who left unheard. */
const LONGEST_SETTLING_MS = 180_000;

export interface MatchResult {
  readonly replay: Replay;
  readonly status: Status;
  readonly ticks: number;
  readonly fault: Finding | undefined;
}

function randomConditions(random: Random): NetworkConditions {
  return {
    delayMs: random.pick([0, 10, 30, 60, 100, 250]),
    jitterMs: random.pick([0, 5, 30, 100]),
    stallsPerMinute: random.pick([0, 10, 40]),
    stallMs: random.pick([200, 1000, 3000]),
    dropsPerMinute: random.pick([0, 3, 15]),
  };
}

/** A room, its players and perhaps a spectator, on a network that the seed makes good or bad. */
class SimulatedMatch {
  readonly room: Room;
  private readonly random: Random;
  private readonly network: Network;
  private readonly participants: Participant[] = [];
  private readonly events: string[] = [];
  private readonly frameMs: number;
  private nowMs = 0;

  constructor(
    private readonly game: Game,
    seed: string,
    config: Config,
  ) {
    this.random = createRandom(`match:${seed}`);
    this.network = createNetwork({ seed, ...randomConditions(this.random) });
    this.room = createRoom(game, { seed, config });
    this.room.sim.on('*', (name, payload) => this.events.push(JSON.stringify([name, payload])));
    this.frameMs = Math.min(100, 1000 / game.ticksPerSecond);
  }

  play(ticks: number): void {
    const { game, random, room } = this;
    const { players = 1, minPlayers = 1 } = game;
    const count = Math.max(minPlayers, random.int(Math.min(2, players), Math.min(MOST_PLAYERS, players)));
    const arrivalTick = (): number => (random.chance(0.3) ? random.int(0, ticks >> 1) : 0);
    let expected = Array.from({ length: count + random.int(0, 1) }, (_, index) => ({
      tick: index < minPlayers ? 0 : arrivalTick(),
      spectate: index >= count,
    }));
    while (room.sim.tick < ticks && !room.ended) {
      for (const { spectate } of expected.filter(({ tick }) => tick <= room.sim.tick))
        this.participants.push(new Participant(game, () => this.network.connect(room), spectate, random));
      expected = expected.filter(({ tick }) => tick > room.sim.tick);
      for (const participant of this.participants) participant.disturb(this.nowMs, this.frameMs / 60_000);
      this.frame();
    }
  }

  /** Calms the network, lets everyone catch up, and closes the room. */
  finish(): void {
    const { room } = this;
    const { tick } = room.sim;
    this.network.conditions = {};
    // Only a tick from after the calm shows that a link is whole.
    this.until(({ session }) => room.ended || (session.status === 'playing' && session.confirmedTick > tick));
    room.close();
    this.until(({ session }) => session.status === 'ended');
  }

  judge(): Finding | undefined {
    const { room, events, participants } = this;
    const { tick } = room.sim;
    if (room.error !== undefined) return thrown(tick, room.error);
    const [desync] = participants.flatMap(({ session }) => session.desyncs).sort((a, b) => a.tick - b.tick);
    if (desync) return { kind: 'desync', tick: desync.tick, message: desync.message, differences: [] };
    for (const { session, heard } of participants) {
      const who = session.seat === null ? 'a spectator' : `the player in seat ${session.seat}`;
      const { sim, status, reason } = session;
      if (sim.tick !== tick)
        return finding('desync', tick, [`${who} is at tick ${sim.tick}: ${reason ?? status}`]);
      const differences = sim.hash() === room.sim.hash() ? [] : diffStates(sim.inspect(), room.sim.inspect());
      if (differences.length > 0)
        return mismatch('desync', tick, differences, `This is what ${who} ends with.`);
      const skipped = events.length - heard.length;
      if (heard.some((event, index) => event !== events[skipped + index]))
        return finding('desync', tick, [`${who} heard other events than the room`]);
    }
    return undefined;
  }

  private until(done: (participant: Participant) => boolean): void {
    const deadlineMs = this.nowMs + LONGEST_SETTLING_MS;
    while (this.nowMs < deadlineMs && !this.participants.every(done)) this.frame();
  }

  private frame(): void {
    const nowMs = (this.nowMs += this.frameMs);
    this.network.advance(nowMs);
    this.room.advance(nowMs);
    for (const participant of this.participants) participant.advance(nowMs);
  }
}

/** Plays a match of a little over so many ticks through a simulated network, and checks that all end alike. */
export function playMatch(game: Game, seed: string, config: Config, ticks: number): MatchResult {
  const match = new SimulatedMatch(game, seed, config);
  const { room } = match;
  let fault: Finding | undefined;
  try {
    match.play(ticks);
    match.finish();
    fault = match.judge();
  } catch (error) {
    fault = thrown(room.sim.tick, error, 'the bot or the game');
  }
  return { replay: room.replay(), status: room.sim.status, ticks: room.sim.tick, fault };
}
