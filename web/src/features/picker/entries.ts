// The games that this site offers, each with what the picker says of it.
import { games } from '../../games';
import type { Game } from '../../shared/game/game';
import type { Listing } from '../../shared/game/listing';
import { load } from '../../shared/loading/lazy';

export type Entry = Pick<Game, 'id' | 'name' | 'shortName' | 'summary'> & Listing;

export const loadEntries = (): Promise<Entry[]> =>
  Promise.all(games.map(async (game) => ({ ...game, ...(await load(game.listing)) })));
