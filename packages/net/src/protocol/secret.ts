declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

export const SECRET = /^[0-9a-f]{32}$/;

/** 128 bits that cannot be guessed. They never reach a game. */
export function createSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
