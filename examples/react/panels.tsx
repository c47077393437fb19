import { useEffect, useState, type MouseEventHandler, type ReactNode } from 'react';
import { catalogue, lives, money, waves, type TowerDefenseView, type TowerInfo } from 'tickwork/towerdefense';
import { pictures } from './garden';
import type { GameHandle } from './use-game';

/** Sends a command at a click, but not at the second half of a double click. */
function sendOnce(handle: GameHandle, command: Parameters<GameHandle['send']>[0]): MouseEventHandler {
  return ({ detail }) => detail <= 1 && handle.send(command);
}

export function Switches({ handle }: { handle: GameHandle }): ReactNode {
  const { paused, muted } = handle.getSnapshot();
  return (
    <div className="switches">
      <button onClick={paused ? handle.resume : handle.pause}>{paused ? 'Resume' : 'Pause'}</button>
      <button onClick={() => handle.setMuted(!muted)}>{muted ? 'Unmute' : 'Mute'}</button>
    </div>
  );
}

export function Status({ handle }: { handle: GameHandle }): ReactNode {
  const { world, status } = handle.sim;
  const { current, total, next } = waves(world);
  return (
    <section className="status">
      <p className="readings">
        <label>
          Coins <output aria-live="off">{money(world)}</output>
        </label>
        <label>
          Lives <output aria-live="off">{lives(world)}</output>
        </label>
        <label>
          Wave <output>{`${current} / ${total}`}</output>
        </label>
      </p>
      {status !== 'playing' && (
        <button className="go" onClick={() => handle.restart()}>
          {status === 'won' ? 'The garden is safe!' : 'All eaten!'} Play again
        </button>
      )}
      {status === 'playing' && next && (
        <button className="go" onClick={sendOnce(handle, { type: 'callWave' })}>
          {next.enemies.map(({ type, look }) => (
            <img key={type} src={pictures[look]} alt="" />
          ))}
          Let them in ({Math.ceil(next.ticksLeft / 60)} s)
        </button>
      )}
    </section>
  );
}

interface ShopProps {
  world: TowerDefenseView;
  chosen: string;
  onChoose(name: string): void;
}

export function Shop({ world, chosen, onChoose }: ShopProps): ReactNode {
  return (
    <section className="shop" aria-label="Shop">
      {catalogue(world).map(({ name, image, price }) => (
        <button key={name} aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          <img src={pictures[image]} alt="" />
          {name} <b className={price > money(world) ? 'dear' : undefined}>{price}</b>
        </button>
      ))}
    </section>
  );
}

/** Why the last command was refused, until one is not. */
export function Refusal({ handle }: { handle: GameHandle }): ReactNode {
  const [message, setMessage] = useState('');
  useEffect(() => {
    const undo = [
      handle.on('refused', (refusal) => setMessage(refusal.message)),
      ...(['built', 'upgraded', 'sold'] as const).map((event) => handle.on(event, () => setMessage(''))),
    ];
    return () => undo.forEach((unsubscribe) => unsubscribe());
  }, [handle]);
  return (
    <p role="alert" className="dear">
      {message}
    </p>
  );
}

export function PlantPanel({ handle, plant }: { handle: GameHandle; plant: TowerInfo }): ReactNode {
  const { x, y, type, level, upgradePrice, sellPrice } = plant;
  return (
    <section className="plant">
      <h2>{`${type.name}, level ${level}`}</h2>
      <button disabled={upgradePrice === null} onClick={sendOnce(handle, { type: 'upgrade', x, y })}>
        {upgradePrice === null ? 'Fully grown' : `Feed it for ${upgradePrice}`}
      </button>
      <button onClick={() => handle.send({ type: 'sell', x, y })}>Dig it up for {sellPrice}</button>
    </section>
  );
}
