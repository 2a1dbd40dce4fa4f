// A search of the library, as the page's address holds it.
import { findGame } from '../../games';
import type { LibrarySearch } from '../../shared/api/library';
import { withQuery } from '../../shared/navigation/addresses';

export interface Search {
  player: string;
  event: string;
  year: string;
  game: string;
  /** The `after` of each page but the first, up to this one. The server pages only forwards. */
  trail: number[];
}

export function searchIn(query: Partial<Record<string, string>>): Search {
  const { player = '', event = '', year = '', game, after = '' } = query;
  const trail = /^\d{1,15}(_\d{1,15})*$/.test(after) ? after.split('_').map(Number) : [];
  return { player, event, year, game: findGame(game)?.id ?? '', trail };
}

export const addressOf = ({ trail, ...terms }: Search) =>
  withQuery('/library', { ...terms, after: trail.join('_') });

export const hasBadYear = ({ year }: Search) => !/^([1-9]\d{3})?$/.test(year);

export function requestFor({ player, event, year, game, trail }: Search): LibrarySearch {
  return {
    ...(player && { player }),
    ...(event && { event }),
    ...(year && { year: Number(year) }),
    ...(game && { game }),
    after: trail.at(-1),
  };
}
