import { InputError, limits, quote, type Replay } from '@tickwork/core';

/** Browsers take longer addresses than this, but little else does. */
const MOST_LINK_CHARACTERS = 500_000;
const COMPRESSION = 'deflate';

/** What a link holds. */
export interface Shared {
  readonly text: string;
  readonly tick: number | undefined;
}

/** The page's address with a replay in its fragment, which a browser sends to no server. */
export async function writeLink(replay: Replay, tick: number): Promise<string> {
  const packed = new Blob([JSON.stringify(replay)]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = new URL(location.href);
  link.hash = String(new URLSearchParams({ replay: data, game: replay.game, tick: String(tick) }));
  if (link.href.length <= MOST_LINK_CHARACTERS) return link.href;
  throw new InputError(
    `found ${link.href.length} characters, expected at most ${MOST_LINK_CHARACTERS} in a link: download the replay instead`,
  );
}

async function unpack(data: string): Promise<string> {
  const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream(COMPRESSION))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = '';
  // A short link can unpack to gigabytes. Reading stops just past the limit, which then refuses it.
  while (text.length <= limits.replayBytes) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader.cancel();
  return text;
}

/** The replay in the page's address, unless there is none or another game on the page will take it. */
export async function readLink(gameId: string): Promise<Shared | undefined> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const data = fields.get('replay');
  const game = fields.get('game') ?? gameId;
  if (data === null) return undefined;
  if (game !== gameId) {
    if (document.querySelector(`[data-tickwork="${CSS.escape(game)}"]`)) return undefined;
    throw new InputError(`it is for another game, ${quote(game)}, and this page plays ${quote(gameId)}`);
  }
  const text = await unpack(data).catch(() => {
    throw new InputError('it is damaged or cut short');
  });
  const tick = fields.get('tick') ?? '';
  return { text, tick: /^\d+$/.test(tick) ? Number(tick) : undefined };
}
