import { readFileSync } from 'node:fs';
import { hashValue, isInputError, limits, parseJson, type Scene, type SceneItem } from '@tickwork/core';
import { writeWhole } from '@tickwork/system';
import { describeDifferences, diffValues } from '@tickwork/core/internal';
import { settle, updateMode, type GoldenOptions, type GoldenOutcome } from './settle';

function plainItem(item: SceneItem): object[] {
  if (item.type === 'tiles') return [{ ...item, cells: Array.from(item.cells) }];
  if (item.type !== 'sprites') return [item];
  return Array.from(item.group, ({ group, look, x, y, width, height, angle, scale, opacity, playedAt }) => ({
    type: 'sprite',
    ...{ group, look, x, y, width, height, angle, scale, opacity, playedAt },
  }));
}

/** A view may use the platform's own math, whose last digits differ from one engine to the next. */
function rounded(_: string, value: unknown): unknown {
  if (typeof value !== 'number') return value;
  return Number.isFinite(value) ? Number(value.toFixed(4)) : String(value);
}

/** A scene as JSON, with a line for each thing drawn, and a hash for each look of the art. */
function stringifyScene({ layers, art, ...frame }: Scene): string {
  const json = (value: unknown): string => JSON.stringify(value, rounded);
  const list = (lines: string[]): string => `[\n${lines.join(',\n')}\n]`;
  const looks = Object.entries(art).map(([name, look]) => [name, hashValue(json(look))]);
  const drawn = layers.map(
    ({ parallax, hud, items }) =>
      `{"parallax":${parallax},"hud":${hud},"items":${list(items.flatMap(plainItem).map(json))}}`,
  );
  return `{"frame":${json(frame)},\n"art":${json(Object.fromEntries(looks))},\n"layers":${list(drawn)}}\n`;
}

/** Holds a scene to the golden in `file`, under any test runner. It compares what is drawn, never pixels. */
export function matchGoldenScene(scene: Scene, file: string, options: GoldenOptions = {}): GoldenOutcome {
  const text = stringifyScene(scene);
  return settle(file, updateMode(options), {
    compare() {
      try {
        const golden = parseJson(readFileSync(file, 'utf8'), limits.saveBytes);
        return describeDifferences(diffValues(JSON.parse(text), golden, 'scene')).join('\n') || undefined;
      } catch (error) {
        if (!isInputError(error)) throw error;
        return `The golden no longer opens: ${error.message}`;
      }
    },
    write: () => writeWhole(file, text),
  });
}
