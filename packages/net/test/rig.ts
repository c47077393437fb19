import type { AnyInput, Game } from '@tickwork/core';
import { createRoom, joinRoom, type Session, type SessionOptions } from '@tickwork/net';
import { createNetwork, type NetworkConditions } from '@tickwork/testing';
import { arena } from './arena';

export const FRAME_MS = 1000 / 60;

/** A user's plain mock: open at once, and each message is handed over as it is sent, unless `held` gathers them. */
export class MockSocket {
  readyState = 1;
  bufferedAmount = 0;
  peer: MockSocket;
  held: unknown[] | null = null;
  sent: string[] = [];
  closedWith: { code?: number; reason?: string };
  private listeners = {};

  static pair() {
    const [one, other] = [new MockSocket(), new MockSocket()];
    one.peer = other;
    other.peer = one;
    return [one, other];
  }
  send(data) {
    this.sent.push(data);
    if (this.held) this.held.push(data);
    else if (this.peer.readyState === 1) this.peer.emit('message', { data });
  }
  release() {
    const { held } = this;
    this.held = null;
    for (const data of held) this.peer.emit('message', { data });
  }
  close(code?: number, reason?: string) {
    for (const end of [this, this.peer]) {
      if (end.readyState === 3) continue;
      end.readyState = 3;
      end.closedWith = { code, reason };
      end.emit('close', { code, reason });
    }
  }
  addEventListener(type, listener) {
    (this.listeners[type] ??= []).push(listener);
  }
  private emit(type, event) {
    for (const listener of this.listeners[type] ?? []) listener(event);
  }
}

export interface Machine {
  session: Session;
  socket: MockSocket;
  input: AnyInput;
  hidden: boolean;
  offline: boolean;
  heard: string[];
  sounds: string[];
}

const line = (name, payload) => `${name} ${JSON.stringify(payload)}`;

/** A room and its machines: on a simulated network if it is given conditions, and otherwise on mocks. */
export class Rig {
  room;
  nowMs = 0;
  machines: Machine[] = [];
  events: string[] = [];
  network;

  constructor(
    readonly game: Game = arena,
    conditions?: NetworkConditions,
  ) {
    this.network = conditions && createNetwork(conditions);
    this.room = createRoom(game, { seed: 'rig' });
    this.room.sim.on('*', (name, payload) => this.events.push(line(name, payload)));
  }

  /** The client's end of a new pair of mocks. */
  dial() {
    const [client, server] = MockSocket.pair();
    this.room.accept(server);
    return client;
  }

  join(options: Partial<SessionOptions> = {}, game = this.game) {
    const machine = { input: {}, heard: [], sounds: [] } as Machine;
    const connect = () => {
      if (machine.offline) throw new Error('No network');
      return (machine.socket = this.network?.connect(this.room) ?? this.dial());
    };
    machine.session = joinRoom(game, { connect, ...options });
    machine.session.on('*', (name, payload) => machine.heard.push(line(name, payload)));
    machine.session.onPredicted('*', (name, payload) => machine.sounds.push(line(name, payload)));
    this.machines.push(machine);
    return machine;
  }

  /** So many players, in step with the room. */
  seat(count: number) {
    const machines = Array.from({ length: count }, () => this.join());
    this.run(120);
    return machines;
  }

  run(frames: number, before?: (frame: number) => void) {
    for (let frame = 0; frame < frames; frame++) {
      before?.(frame);
      this.nowMs += FRAME_MS;
      this.network?.advance(this.nowMs);
      this.room.advance(this.nowMs);
      for (const { session, input, hidden } of this.machines) if (!hidden) session.advance(this.nowMs, input);
    }
  }

  /** Gives input for one frame. */
  tap(machine: Machine, input: AnyInput) {
    const held = machine.input;
    machine.input = { ...held, ...input };
    this.run(1);
    machine.input = held;
    this.run(1);
  }

  /** Closes the room, and checks that these machines end as it does. */
  finish(machines = this.machines) {
    this.room.close();
    this.run(120);
    expect(this.room.error).toBeUndefined();
    expect(machines.map(({ session }) => [session.status, session.sim.hash()])).toEqual(
      machines.map(() => ['ended', this.room.sim.hash()]),
    );
  }
}

export const say = (word: number) => ({ commands: [{ type: 'say', word }] });
export const only = (name: string, lines: string[]) => lines.filter((each) => each.startsWith(name));
export const shipOf = (sim, seat: number) => [...sim.world.ships].find((ship) => ship.seat === seat);
