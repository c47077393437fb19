import { PREFIX } from '../preferences';

const TOKEN = /^[0-9a-f]{32}$/;
/** How long another tab is given to say that a token is in use. */
const ANSWER_MS = 500;

const keyOf = (code: string): string => `${PREFIX}room:${code}`;

function storedToken(code: string): string {
  try {
    return sessionStorage.getItem(keyOf(code)) ?? '';
  } catch {
    return '';
  }
}

/** This tab's token from before a reload. A duplicated tab has a copy of it, which it must not use. */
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

/** Keeps a token for a reload, and tells other tabs that it is in use. Returns the function that stops telling. */
export function holdToken(code: string, token: string, onRefusal: () => void): () => void {
  try {
    sessionStorage.setItem(keyOf(code), token);
  } catch {
    onRefusal();
  }
  const channel = new BroadcastChannel(PREFIX + token);
  channel.onmessage = () => channel.postMessage('Yes');
  return () => channel.close();
}
