import type { Context2D } from '@tickwork/render-canvas';
import type { Rgba } from './device';

const MOST_KEPT = 64;

/** Reads CSS colours, by painting each on a pixel. */
export class ColorReader {
  private readonly known = new Map<string, Rgba>();

  constructor(private readonly pixel: Context2D) {}

  read(color: string): Rgba {
    const { pixel, known } = this;
    let rgba = known.get(color);
    if (rgba) return rgba;
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = color;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = [...pixel.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255);
    if (known.size === MOST_KEPT) known.clear();
    known.set(color, (rgba = [red * alpha, green * alpha, blue * alpha, alpha]));
    return rgba;
  }
}
