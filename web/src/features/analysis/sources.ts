// What an address of the analysis board names: a game that it holds, or one that the server has.
import { findGame } from '../../games';
import { http } from '../../shared/api';
import { get } from '../../shared/api/http';
import type { LinkedGame } from '../../shared/navigation/addresses';

export type Query = Partial<Record<string, string>>;

export interface Fetched {
  game: string;
  record: string;
}

export async function recordOfMatch(match: string): Promise<Fetched> {
  const { game } = await http.match(match);
  const ending = findGame(game)?.recordFormat?.toLowerCase() ?? 'txt';
  return { game, record: await http.record(match, ending) };
}

export const recordInLibrary = (id: string): Promise<Fetched> =>
  get('/library/games/{id}', { id: Number(id) });

export const linkedIn = (query: Query, game: string): LinkedGame => ({
  ...query,
  game,
  moves: query.moves?.split('_'),
});

export const plyIn = ({ ply = '' }: Query) => (/^\d+$/.test(ply) ? Number(ply) : undefined);
