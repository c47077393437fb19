/** Someone who has a seat in a room. */
export interface RoomPlayer {
  readonly seat: number;
  /** False while the room keeps the seat for a player whose link has dropped. */
  readonly connected: boolean;
  /** The round trip to the room, as that player's session measures it. 0 until it has. */
  readonly pingMs: number;
}
