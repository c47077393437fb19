import { quote } from '@tickwork/core';
import type { Build } from '../protocol/messages';

/** Why a client could not keep in step with a room, in words for its player. */
export function refusalOf(room: Build, client: Build): string | null {
  if (client.game !== room.game)
    return `This room plays another game: ${quote(room.game)}, and not ${quote(client.game)}.`;
  const advice = (older: boolean): string =>
    older ? 'Reload to get the newer one.' : 'The room needs the newer one.';
  if (client.version !== room.version)
    return `This room plays version ${room.version} of the game, and you have version ${client.version}. ${advice(client.version < room.version)}`;
  if (client.engine !== room.engine || client.protocol !== room.protocol)
    return `This room runs another version of the Tickwork engine. ${advice(client.engine < room.engine || client.protocol < room.protocol)}`;
  if (client.seats !== room.seats)
    return `This room plays another version of the game, whose number of seats is ${room.seats}, and not ${client.seats}.`;
  if (client.declared !== room.declared)
    return 'This room plays another version of the game, with other rules. Reload, or open a new room.';
  return null;
}
