// The games under their headings, wherever many are offered.
import type { GameId } from '../shared/api';
import { settings } from '../shared/session';
import text from './groups.en.json';
import { findGame } from './list';
import { shortGameName } from './names';

/** A shorter list reads better without headings. */
const leastToGroup = 8;

/** In the order of each heading's first game, and the games that have none come last. */
export function inGroups<Item>(items: readonly Item[], gameOf: (item: Item) => string) {
  const headingOf = (item: Item) => findGame(gameOf(item))?.group ?? text.others;
  const headings = new Set(items.map(headingOf));
  if (headings.delete(text.others)) headings.add(text.others);
  return [...headings].map((heading) => ({
    heading,
    items: items.filter((item) => headingOf(item) === heading),
  }));
}

/** Gives a `Select`'s games their headings. */
export function groupedOptions<Option extends { value: string }>(options: readonly Option[]) {
  if (options.length < leastToGroup) return [...options];
  return inGroups(options, ({ value }) => value).flatMap(({ heading, items }) =>
    items.map((option) => ({ ...option, group: heading })),
  );
}

/** For a `Select` of all that the server offers. */
export const gameOptions = (): { value: GameId; label: string }[] =>
  groupedOptions(
    (settings.value?.games ?? []).map(({ id }) => ({ value: id, label: shortGameName(id) })),
  );
