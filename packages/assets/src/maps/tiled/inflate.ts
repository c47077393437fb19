import { Gunzip, Unzlib } from 'fflate/browser';
import { Decompress } from 'fzstd';

/** Deflate grows at most a thousandfold, so a slice of this many bytes overshoots a limit by a megabyte at most. */
const SLICE = 1024;
/** The largest history that a zstd frame may ask for. The format's own advice to decoders is this much. */
const MOST_WINDOW = 8 << 20;

/**
 * The first zstd frame, by RFC 8878. The library makes whatever window a frame asks for and moves all of it for
 * each block, so a few bytes could otherwise cost gigabytes.
 */
function boundedFrame(bytes: Uint8Array, length: number): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0, true) !== 0xfd2fb528) throw new Error('it is not zstd');
  const flags = bytes[4];
  const oneSegment = (flags >> 5) & 1;
  const sizeAt = 6 - oneSegment + [0, 1, 2, 4][flags & 3];
  let at = sizeAt + [oneSegment, 2, 4, 8][flags >> 6];
  const size = bytes.subarray(sizeAt, at).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (size > length) throw new Error('it inflates to more than the layer holds');
  if (!oneSegment && 1024 * 2 ** (bytes[5] >> 3) > MOST_WINDOW) throw new Error('its window is too large');
  for (let blocks = 0, last = 0; !last; blocks++) {
    if (blocks > 16 + length / 2048) throw new Error('it has too many blocks');
    const header = view.getUint16(at, true) + (view.getUint8(at + 2) << 16);
    last = header & 1;
    at += 3 + (((header >> 1) & 3) === 1 ? 1 : header >> 3);
  }
  return bytes.subarray(0, at + (flags & 4));
}

/** Inflates data that should hold `length` bytes, and throws as soon as it holds more. */
export function inflate(
  bytes: Uint8Array,
  compression: 'zlib' | 'gzip' | 'zstd',
  length: number,
): Uint8Array {
  const inflated = new Uint8Array(length);
  let filled = 0;
  const take = (part: Uint8Array): void => {
    if (filled + part.length > length) throw new Error('it inflates to more than the layer holds');
    inflated.set(part, filled);
    filled += part.length;
  };
  if (compression === 'zstd') new Decompress(take).push(boundedFrame(bytes, length), true);
  else {
    const stream = compression === 'gzip' ? new Gunzip(take) : new Unzlib(take);
    for (let at = 0; at < bytes.length; at += SLICE)
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  }
  return inflated.subarray(0, filled);
}
