/** The part of a WebSocket that online play uses. The browser's fits, and so do those of `ws` and of workerd. */
export interface Socket {
  /** 0 while it connects, 1 once it is open, and 2 or 3 after that. */
  readonly readyState: number;
  /** Where a socket has it, a room drops a client that does not read what it is sent. */
  readonly bufferedAmount?: number;
  send(text: string): void;
  close(code?: number, reason?: string): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(
    type: 'close',
    listener: (event: { readonly code?: number; readonly reason?: string }) => void,
  ): void;
  addEventListener(type: 'error', listener: () => void): void;
}

export const OPEN = 1;

/** A session gives up after a code from 4000 to 4999, and connects again after any other. */
export const CLOSE = {
  normal: 1000,
  tryAgain: 3013,
  badMessage: 4400,
  refused: 4403,
  replaced: 4409,
  ended: 4410,
  tooFast: 4429,
} as const;

export function isFinal(code: number): boolean {
  return code >= 4000 && code <= 4999;
}

/** WebSocket allows a reason of 123 bytes, and throws for more. */
const REASON_BYTES = 123;

/** Closes a socket in any state. One that throws here is broken, which is as good as closed. */
export function closeSocket(socket: Socket, code: number, reason: string): void {
  try {
    socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, REASON_BYTES));
  } catch {
    return;
  }
}

/** Returns false for a socket that is not open, or that throws. */
export function sendText(socket: Socket, text: string): boolean {
  if (socket.readyState !== OPEN) return false;
  try {
    socket.send(text);
    return true;
  } catch {
    return false;
  }
}
