import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp, type Point } from 'tickwork';
import {
  CELL_SIZE,
  towerAt,
  whyNotBuild,
  type TowerDefenseView,
  type TowerInfo,
} from 'tickwork/towerdefense';
import { garden } from './garden';

const cells = garden.rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));

const columns = garden.rows[0].length;
const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  world: TowerDefenseView;
  selected: TowerInfo | undefined;
  onUse(cell: Point): void;
}

/** A button over each cell of the map. A roving tabindex makes them one stop for Tab, and the arrows move among them. */
export function Beds({ world, selected, onUse }: Props): ReactNode {
  const [cursor, setCursor] = useState(0);

  function moveCursor(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const x = clamp(cells[cursor].x + step.x, 0, columns - 1);
    const y = clamp(cells[cursor].y + step.y, 0, garden.rows.length - 1);
    event.currentTarget.querySelectorAll('button')[y * columns + x].focus();
  }

  return (
    <div className="beds" role="group" aria-label="Garden" onKeyDown={moveCursor}>
      {cells.map(({ x, y }, index) => {
        const plant = towerAt(world, { x, y });
        const blocked = !plant && whyNotBuild(world, { x, y }) !== undefined;
        return (
          <button
            key={`${x} ${y}`}
            aria-label={`${plant?.type.name ?? 'Cell'} at ${x}, ${y}`}
            className={blocked ? 'blocked' : undefined}
            tabIndex={index === cursor ? 0 : -1}
            onFocus={() => setCursor(index)}
            onClick={() => onUse({ x, y })}
          >
            {selected?.x === x && selected.y === y && (
              <span className="range" style={{ width: `${(selected.range / CELL_SIZE) * 200}%` }} />
            )}
            {plant && plant.level > 1 && <span className="level">{plant.level}</span>}
          </button>
        );
      })}
    </div>
  );
}
