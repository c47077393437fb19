/** The room that the page's address names for this game. With several games on a page, the address says which. */
export function invitedRoom(gameId: string): string | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  return (fields.get('game') ?? gameId) === gameId ? fields.get('room') : null;
}

/** The page's address with a room's code. It is in the fragment, which reaches no server's log. */
export function invitationTo(code: string, gameId: string): string {
  const isAlone = document.querySelectorAll('[data-tickwork]').length <= 1;
  const link = new URL(location.href);
  link.hash = String(new URLSearchParams({ room: code, ...(!isAlone && { game: gameId }) }));
  return link.href;
}

/** Makes a reload come back to a room, or with null no longer. */
export function showInAddress(code: string | null, gameId: string): void {
  if (code) history.replaceState(history.state, '', invitationTo(code, gameId));
  else if (invitedRoom(gameId) !== null) history.replaceState(history.state, '', location.href.split('#')[0]);
}
