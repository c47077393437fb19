export interface ImageSize {
  readonly width: number;
  readonly height: number;
}

/** Editors go by an image's real size, which a file's own note of it may lag behind. */
export function pngSize(content: Uint8Array | string): ImageSize | undefined {
  if (typeof content === 'string' || content.length < 24) return undefined;
  const header = new DataView(content.buffer, content.byteOffset, 24);
  const isPng = header.getUint32(0) === 0x89504e47;
  return isPng ? { width: header.getUint32(16), height: header.getUint32(20) } : undefined;
}
