// A search of the library, as the page's address holds it.
import { findGame } from '../../games';
import type { LibrarySearch } from '../../shared/api/library';
import { withQuery } from '../../shared/navigation/addresses';
import text from './library.en.json';

const mostWords = 4;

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

function faultInWords(words: string): string | undefined {
  const count = words.match(/[^\s,]+/g)?.length ?? 0;
  return count > mostWords ? text.tooManyWords({ most: mostWords }) : undefined;
}

/** What to say under each field that the server would refuse. */
export function faultsOf({ player, event, year }: Search) {
  return {
    player: faultInWords(player),
    event: faultInWords(event),
    year: /^([1-9]\d{3})?$/.test(year) ? undefined : text.badYear,
  };
}

export function requestFor({ player, event, year, game, trail }: Search): LibrarySearch {
  return {
    ...(player && { player }),
    ...(event && { event }),
    ...(year && { year: Number(year) }),
    ...(game && { game }),
    after: trail.at(-1),
  };
}
