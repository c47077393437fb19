import { color, serializeRGB, SyntaxFlag } from '@csstools/css-color-parser';
import { parseListOfComponentValues } from '@csstools/css-parser-algorithms';
import { tokenize } from '@csstools/css-tokenizer';
import { unexpected } from '@tickwork/core';
import type { Canvas, CanvasRenderingContext2D } from 'canvas';

/** Any CSS colour as `rgb()` or `rgba()`. One outside sRGB is clipped, as a browser's canvas does. */
function toRgb(css: string): string {
  const values = parseListOfComponentValues(tokenize({ css: css.trim() }));
  const parsed = values.length === 1 && color(values[0]);
  if (!parsed || parsed.syntaxFlags.has(SyntaxFlag.HasVariableAlpha))
    throw unexpected(css, 'a CSS colour', { path: 'scene' });
  return serializeRGB(parsed, false).toString();
}

function translateColours(context: CanvasRenderingContext2D, translate: (css: string) => string): void {
  const native: object = Object.getPrototypeOf(context);
  for (const name of ['fillStyle', 'strokeStyle', 'shadowColor']) {
    Object.defineProperty(context, name, {
      get: () => Reflect.get(native, name, context),
      set: (paint: unknown) =>
        Reflect.set(native, name, typeof paint === 'string' ? translate(paint) : paint, context),
    });
  }
  for (const name of ['createLinearGradient', 'createRadialGradient'] as const) {
    const create: (...numbers: number[]) => CanvasGradient = context[name].bind(context);
    context[name] = (...numbers: number[]) => {
      const gradient = create(...numbers);
      const addColorStop = gradient.addColorStop.bind(gradient);
      gradient.addColorStop = (offset, css) => addColorStop(offset, translate(css));
      return gradient;
    };
  }
}

/**
 * The package `canvas` ignores a colour that it does not know, such as `oklch()`, and paints with the one before. This
 * canvas knows them all, and refuses what is no colour. It is a class, so that the renderer's own canvases are alike.
 */
export function withCssColours(Plain: typeof Canvas): new (width: number, height: number) => Canvas {
  const known = new Map<string, string>();
  const translate = (css: string): string => known.get(css) ?? known.set(css, toRgb(css)).get(css)!;
  return class extends Plain {
    constructor(width: number, height: number) {
      super(width, height);
      translateColours(this.getContext('2d'), translate);
    }
  };
}
