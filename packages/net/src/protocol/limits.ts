/** The bounds of online play. Sizes count characters. */
export const netLimits = {
  /** One message to a room. In UTF-8 it may take three times as many bytes. */
  clientMessage: 16_384,
  /** One message from a room. The state of the game must fit in it. */
  roomMessage: 32_000_000,
  /** What one client may send in a second, where a message counts as at least 100. */
  clientRate: 32_000,
  /** What a room spends in a second on bringing clients up to date. Those beyond it wait their turn. */
  catchUpRate: 2_000_000,
  /** What may wait in a client's socket, besides the state that it was last sent. */
  unsent: 1_000_000,
  spectators: 32,
  /** Sockets that have not said who they are, and how long each may take. */
  strangers: 32,
  helloMs: 10_000,
  /** Changes of a seat's input that a room has yet to confirm. */
  unconfirmedInputs: 256,
  /** Presses and releases that a session keeps while its link is down. */
  offlineInputs: 1_024,
  /** How far a session runs ahead of the last confirmed tick. */
  predictionMs: 1_000,
  /** A player whose link has dropped stays in the game for so long, */
  dropMs: 10_000,
  /** and for so long nobody else gets the seat, and the room keeps the ticks that were missed. */
  returnMs: 120_000,
  /** A room ends when no player has been heard from for so long. */
  idleMs: 600_000,
} as const;
