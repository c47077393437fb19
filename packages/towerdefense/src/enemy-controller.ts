import { ceil, clamp, floor, max, min, round } from '@tickwork/core';
import { pointAlong, showScreen } from '@tickwork/kit';
import { inBattle } from './battle';
import { boardOf, type Board } from './board';
import { TICKS_PER_SECOND } from './config';
import { USUAL_SIZE, type EnemyFactory, type EnemyTraits } from './enemy-types';
import type { Squad } from './game-map';
import type { Reason } from './refusals';
import type { Enemy, TowerDefenseView, TowerDefenseWorld } from './schema';

const DEFAULT_GAP_TICKS = 45;
/** The share of a hit that no armour stops. */
const LEAST_DAMAGE = 0.2;

/** The money for calling the next wave now. Only the wait between waves counts. */
export function earlyBonus({ state, config }: TowerDefenseView): number {
  const skipped = clamp(state.nextWaveAt - state.clock, 0, config.waveGapTicks);
  return floor((skipped * config.earlyBonusPerSecond) / TICKS_PER_SECOND);
}

/** Runs all enemies and waves of a world. It keeps nothing itself, so one is made wherever it is needed. */
export class EnemyController {
  private readonly factories: Readonly<Record<string, EnemyFactory>>;

  constructor(
    private readonly w: TowerDefenseWorld,
    private readonly board: Board = boardOf(w),
  ) {
    this.factories = board.content.enemies;
  }

  /** The factory method: puts an enemy of a type on the road, this many units from its start. */
  create(type: string, { wave = 1, healthPercent = 100, travelled = 0 } = {}): Enemy {
    const { w } = this;
    const { health, flying = false } = this.factories[type](wave);
    const toughness = 100 + (wave - 1) * (this.board.map.toughenPercent ?? w.config.toughenPercent);
    const maxHealth = max(1, round((health * toughness * healthPercent) / 10_000));
    const enemy = w.enemies.spawn({
      breed: type,
      wave,
      health: maxHealth,
      maxHealth,
      flying,
      travelled,
    });
    this.place(enemy);
    return enemy;
  }

  /** Starts the next wave ahead of its time, for a bonus. */
  callWave(): Reason | undefined {
    if (!inBattle(this.w)) return 'notPlaying';
    if (this.w.state.wave >= this.board.map.waves.length) return 'noMoreWaves';
    if (this.w.state.screen === 'ready') showScreen(this.w, 'battle');
    this.startWave(earlyBonus(this.w));
  }

  /** Starts a wave that is due, and lets in the enemies whose turn it is. */
  release(): void {
    const { w, board } = this;
    const { state } = w;
    if (state.clock >= state.nextWaveAt && state.wave < board.map.waves.length) this.startWave(0);
    for (const entry of w.squads) {
      if (entry.dueAt > state.clock) continue;
      const { wave } = entry;
      const squad = board.map.waves[wave - 1][entry.squad];
      this.create(squad.type, { wave, healthPercent: squad.health });
      entry.dueAt = state.clock + ceil(this.gapOf(squad, wave) * w.random.range(0.7, 1.25));
      if (--entry.waiting === 0) entry.kill();
    }
  }

  /** Walks every enemy on. Between turns that is a sum, and the route is looked at only when one is due. */
  march(): void {
    const { enemies, state } = this.w;
    const { clock } = state;
    enemies.move();
    for (const enemy of enemies) {
      if ((enemy.travelled += enemy.pace) >= enemy.turnAt || enemy.slowUntil === clock) this.turn(enemy);
    }
  }

  hurt(enemy: Enemy, damage: number): void {
    if (!enemy.alive) return;
    const { w } = this;
    const { armour = 0, reward, size = USUAL_SIZE } = this.traitsOf(enemy);
    enemy.health -= max(damage - armour, damage * LEAST_DAMAGE);
    if (enemy.health > 0) return w.emit('enemyHurt', { id: enemy.id });
    enemy.kill();
    w.state.money += reward;
    w.state.score += reward;
    w.state.kills++;
    w.emit('enemyKilled', { type: enemy.breed, reward, at: enemy, size });
  }

  slow(enemy: Enemy, percent: number, ticks: number): void {
    if (percent < enemy.slowPercent) return;
    enemy.slowPercent = min(percent, 100);
    enemy.slowUntil = this.w.state.clock + max(1, round(ticks));
    this.place(enemy);
  }

  pushBack(enemy: Enemy, distance: number): void {
    enemy.travelled = max(0, enemy.travelled - distance);
    this.place(enemy);
  }

  private startWave(bonus: number): void {
    const { w } = this;
    const { state } = w;
    const { map, route } = this.board;
    const wave = ++state.wave;
    let dueAt = state.clock;
    map.waves[wave - 1].forEach((squad, index) => {
      w.squads.spawn({ wave, squad: index, waiting: squad.count, dueAt });
      dueAt += squad.count * this.gapOf(squad, wave);
    });
    state.nextWaveAt = dueAt + w.config.waveGapTicks;
    state.money += bonus;
    state.score += bonus;
    w.emit('waveStarted', { wave, total: map.waves.length, bonus, at: route.points[0] });
  }

  private turn(enemy: Enemy): void {
    const { w } = this;
    if (enemy.slowUntil === w.state.clock) enemy.slowPercent = 0;
    if (enemy.travelled < this.board.route.length) return this.place(enemy);
    const lives = min(this.traitsOf(enemy).lives ?? 1, w.state.lives);
    enemy.kill();
    w.state.lives -= lives;
    w.emit('enemyLeaked', { type: enemy.breed, lives, at: enemy });
  }

  /** Sets an enemy's position and velocity from how far it has travelled. */
  private place(enemy: Enemy): void {
    const { route, paces } = this.board;
    const { points, distances } = route;

    const { x, y, leg } = pointAlong(route, enemy.travelled);
    const [from, to] = [points[leg], points[leg + 1]];
    const length = distances[leg + 1] - distances[leg];
    const pace = this.traitsOf(enemy).speed * (enemy.flying ? 1 : paces[leg]) * (1 - enemy.slowPercent / 100);

    enemy.turnAt = distances[leg + 1];
    enemy.pace = pace;
    enemy.x = x;
    enemy.y = y;
    enemy.vx = ((to.x - from.x) / length) * pace;
    enemy.vy = ((to.y - from.y) / length) * pace;
  }

  private traitsOf(enemy: Enemy): EnemyTraits {
    return this.factories[enemy.breed](enemy.wave);
  }

  private gapOf({ gap, type }: Squad, wave: number): number {
    return gap ?? this.factories[type](wave).gap ?? DEFAULT_GAP_TICKS;
  }
}
