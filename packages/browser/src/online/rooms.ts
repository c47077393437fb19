const CODE = /^[0-9a-f]{32,64}$/;
/** A server may have to start, or to load the game, before its first room. */
const ANSWER_MS = 30_000;
const NO_ROOMS = 'This site has no server for online play, so you can only play here.';
const UNREACHABLE = 'The server for online play cannot be reached. Check your connection, and try again.';

export function isRoomCode(code: unknown): code is string {
  return typeof code === 'string' && CODE.test(code);
}

/** The address of a room's socket. */
export function socketAddress(rooms: URL, code: string): string {
  return `${rooms.origin.replace(/^http/, 'ws')}${rooms.pathname.replace(/\/$/, '')}/${code}`;
}

/** Asks the server for a new room, and gives its code. A failure's message is for the player. */
export async function requestRoom(rooms: URL): Promise<string> {
  const response = await fetch(rooms, { method: 'POST', signal: AbortSignal.timeout(ANSWER_MS) }).catch(
    () => {
      throw new Error(UNREACHABLE);
    },
  );
  const answer = await response.json().catch(() => null);
  if (response.ok && isRoomCode(answer?.code)) return answer.code;
  throw new Error(typeof answer?.error === 'string' ? answer.error : NO_ROOMS);
}
