import type { MountOptions } from './options';

export interface FileOptions extends Pick<MountOptions, 'publicUrl'> {
  /** The development server's address for a file as it was last saved. */
  readonly latestOf?: (address: string) => string;
}

/** Where the page finds a file that a game names. A whole URL stays as it is. */
export function fileAddress(src: string, { publicUrl, latestOf = String }: FileOptions): string {
  if (!publicUrl) return latestOf(src);
  // Without the closing slash, the folder's own name would be dropped.
  const folder = new URL(publicUrl.replace(/\/?$/, '/'), document.baseURI);
  return latestOf(new URL(src, folder).href);
}
