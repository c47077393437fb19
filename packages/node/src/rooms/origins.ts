import type { IncomingMessage } from 'node:http';
import { unexpected } from '@tickwork/core';

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** As a browser would send it, so that a closing slash or a capital does not shut everyone out. */
function normalOrigin(text: string): string {
  const url = urlOf(text);
  if (url?.host) return `${url.protocol}//${url.host}`;
  throw unexpected(text, "a page's origin, such as https://game.example", { path: 'origins' });
}

/** Browsers let any page open a socket to any server, so the server must look at where the page is from. */
export function originCheck(origins?: readonly (string | RegExp)[]): (request: IncomingMessage) => boolean {
  const allowed = origins?.map((entry) => (typeof entry === 'string' ? normalOrigin(entry) : entry));
  return ({ headers: { origin, host } }) => {
    if (origin === undefined) return true;
    if (!allowed) return host !== undefined && urlOf(origin)?.host === host;
    return allowed.some((entry) =>
      typeof entry === 'string' ? entry === origin : origin.search(entry) >= 0,
    );
  };
}
