// The games that a player is likeliest to want.
import type { Rating } from '../../shared/api';
import type { Entry } from './entries';

const mostShown = 4;
/** The other places are for the most played, which a few trials must not push out. */
const mostRecent = 2;

/** The latest on this device, and then the account's most played. */
export function ownGames(
  entries: readonly Entry[],
  lastPlayed: readonly string[],
  ratings: Partial<Record<string, Pick<Rating, 'games'>>>,
): Entry[] {
  const count = ({ id }: Entry) => ratings[id]?.games ?? 0;
  const recent = lastPlayed.flatMap((game) => entries.filter(({ id }) => id === game));
  const usual = entries.filter(count).sort((a, b) => count(b) - count(a));
  return [...new Set([...recent.slice(0, mostRecent), ...usual, ...recent])].slice(0, mostShown);
}

/** Of each country in turn, with those first that are most at home there. */
export function localGames(entries: readonly Entry[], countries: readonly string[]): Entry[] {
  const playedIn = (country: string) => {
    const rank = (entry: Entry) => entry.countries?.split(' ').indexOf(country) ?? -1;
    return entries.filter((entry) => rank(entry) >= 0).sort((a, b) => rank(a) - rank(b));
  };
  return [...new Set(countries.flatMap(playedIn))].slice(0, mostShown);
}
