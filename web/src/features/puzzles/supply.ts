// The puzzles that wait on this device, so that the next comes at once, and offline too.
import type { GameId } from '../../shared/api';
import { puzzles, type Offer, type Puzzle, type Theme } from './api';
import { progressIn } from './progress';
import { wasTriedHere } from './results';
import { isPuzzle, rememberedList } from './stored';

const keptOfEachGame = 60;
/** More are fetched when fewer are left, or when none is this near the player's rating. */
const enough = 15;
const nearEnough = 150;
const firstRating = 1000;

const kept = rememberedList<Puzzle>('puzzle-batch', isPuzzle);

/** The games that have puzzles, as the server last listed them. */
export const offers = rememberedList<Offer>(
  'puzzle-games',
  ({ game, themes }) => typeof game === 'string' && themes instanceof Object,
);

export const keptPuzzle = (id: string) => kept.peek().find((puzzle) => puzzle.id === id);

const distanceTo = ({ game, rating }: Puzzle) =>
  Math.abs(rating - (progressIn(game)?.rating ?? firstRating));

/** The nearest to the player's rating comes first. */
function untried(game: GameId, theme?: Theme): Puzzle[] {
  return kept
    .peek()
    .filter((one) => one.game === game && (!theme || one.themes.includes(theme)))
    .filter(({ id }) => !wasTriedHere(id))
    .sort((one, other) => distanceTo(one) - distanceTo(other));
}

/** Gives what it fetched, which is nothing if there are enough. */
export async function stockUp(game: GameId, theme?: Theme): Promise<Puzzle[]> {
  const left = untried(game, theme);
  if (left.length >= enough && left.some((one) => distanceTo(one) <= nearEnough)) return [];
  const fetched = await puzzles.batch(game, theme);
  const byId = new Map([...fetched, ...untried(game)].map((puzzle) => [puzzle.id, puzzle]));
  const others = kept.peek().filter((puzzle) => puzzle.game !== game);
  kept.value = [...others, ...[...byId.values()].slice(0, keptOfEachGame)];
  return fetched;
}

/** Never the `last` one, while there is another. It is one that was tried only if all were. */
export async function nextPuzzle(
  game: GameId,
  theme?: Theme,
  last?: string,
): Promise<Puzzle | null> {
  const isOther = ({ id }: Puzzle) => id !== last;
  const waiting = untried(game, theme).find(isOther);
  const stocking = stockUp(game, theme);
  if (waiting) {
    stocking.catch(() => undefined);
    return waiting;
  }
  const fetched = await stocking;
  return untried(game, theme).find(isOther) ?? fetched.find(isOther) ?? fetched[0] ?? null;
}
