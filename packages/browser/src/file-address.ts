import type { MountOptions } from './options';

/** Where the page finds a file that a game names. A whole URL stays as it is. */
export function fileAddress(src: string, { publicUrl }: Pick<MountOptions, 'publicUrl'>): string {
  if (!publicUrl) return src;
  // Without the closing slash, the folder's own name would be dropped.
  const folder = new URL(publicUrl.replace(/\/?$/, '/'), document.baseURI);
  return new URL(src, folder).href;
}
