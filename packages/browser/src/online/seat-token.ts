import { PREFIX } from '../preferences';

const TOKEN = /^[0-9a-f]{32}$/;
/** How long another tab is given to say that a token is in use. */
const ANSWER_MS = 500;
/** In `localStorage`, a line of code and token for each tab that was closed in a room, the latest first. */
const CLOSED_TABS = `${PREFIX}closed-in-room`;
const MOST_CLOSED_TABS = 8;

const keyOf = (code: string): string => `${PREFIX}room:${code}`;

function closedTabs(): string[] {
  return localStorage.getItem(CLOSED_TABS)?.split('\n') ?? [];
}

/** This tab's own token, or else that of a tab which was closed in the room. */
function storedToken(code: string): string {
  try {
    const closed = closedTabs().find((line) => line.startsWith(`${code} `));
    return sessionStorage.getItem(keyOf(code)) ?? closed?.slice(code.length + 1) ?? '';
  } catch {
    return '';
  }
}

/** The token from before a reload, or before the tab was closed. A duplicated tab has a copy, which it must not use. */
export async function recallToken(code: string): Promise<string | undefined> {
  const token = storedToken(code);
  if (!TOKEN.test(token)) return undefined;
  const channel = new BroadcastChannel(PREFIX + token);
  const isInUse = await new Promise((resolve) => {
    channel.onmessage = () => resolve(true);
    channel.postMessage('In use?');
    setTimeout(resolve, ANSWER_MS, false);
  });
  channel.close();
  return isInUse ? undefined : token;
}

/**
 * Keeps a token for a reload, leaves it to the next tab if this one is closed, and meanwhile tells other tabs that it is
 * in use. Returns the function to call on leaving the room.
 */
export function holdToken(code: string, token: string, onRefusal: () => void): () => void {
  function store(isClosing: boolean): void {
    try {
      sessionStorage.setItem(keyOf(code), token);
      const own = `${code} ${token}`;
      const lines = [...(isClosing ? [own] : []), ...closedTabs().filter((line) => line !== own)];
      if (lines.length === 0) localStorage.removeItem(CLOSED_TABS);
      else localStorage.setItem(CLOSED_TABS, lines.slice(0, MOST_CLOSED_TABS).join('\n'));
    } catch {
      onRefusal();
    }
  }

  const life = new AbortController();
  const { signal } = life;
  store(false);
  addEventListener('pagehide', () => store(true), { signal });
  addEventListener('pageshow', () => store(false), { signal });
  const channel = new BroadcastChannel(PREFIX + token);
  channel.onmessage = () => channel.postMessage('Yes');
  signal.onabort = () => channel.close();
  return () => life.abort();
}
