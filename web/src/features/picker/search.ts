// Finding a game by any of its names, its size or its mark.
import { folded } from '../../shared/messages/folded';
import type { Entry } from './entries';

export interface Found {
  entry: Entry;
  /** The other name that it was found by. */
  as?: string;
}

const wordsOf = (text: string): string[] =>
  folded(text)
    .replace(/(?<=\d) ?[×x*] ?(?=\d)/g, 'x')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const joined = (text: string) => wordsOf(text).join('');

/** The ways in which a text can answer a query, from the closest. */
function matchersFor(query: string) {
  const [words, whole] = [wordsOf(query), joined(query)];
  const is = (text: string) => joined(text) === whole;
  const has = (text: string) => {
    const own = wordsOf(text);
    const hasWord = (word: string) => own.some((one) => one.startsWith(word));
    return joined(text).startsWith(whole) || words.every(hasWord);
  };
  // Such as the number in `Chess960`.
  const holds = (text: string) => whole.length > 2 && joined(text).includes(whole);
  return { is, has, holds };
}

/** The closest first, or null if the query has no word. */
export function search(entries: readonly Entry[], query: string): Found[] | null {
  if (wordsOf(query).length === 0) return null;
  const { is, has, holds } = matchersFor(query);
  const ranked = entries.map((entry) => {
    const { name, shortName = name, size, mark, otherNames, familyNames = '' } = entry;
    const others = otherNames.split(', ');
    const allNames = [name, otherNames, familyNames, size].join(' ');
    const rank = [
      is(name) || is(shortName),
      others.some(is),
      has(shortName),
      others.some(has),
      has(allNames) || holds(name),
      has(`${allNames} ${mark}`),
    ].indexOf(true);
    const as = has(name) || has(mark) ? undefined : (others.find(is) ?? others.find(has));
    return { entry, as, rank };
  });
  return ranked.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank);
}
