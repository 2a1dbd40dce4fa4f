// The game whose puzzles the player last picked.
import { choice, findGame } from '../../games';
import type { GameId } from '../../shared/api';
import { remembered } from '../../shared/ui';
import type { Offer } from './api';

export const pickedGame = remembered<GameId | null>(
  'puzzle-game',
  (stored) => findGame(String(stored))?.id ?? null,
);

/** Of those that this tab can show. Until one is picked, it is the lobby's game. */
export function chosenOffer(offers: readonly Offer[]): Offer | undefined {
  const shown = offers.filter(({ game }) => findGame(game)?.analysis);
  const wanted = [pickedGame.value, choice.value.game];
  return wanted.flatMap((id) => shown.filter(({ game }) => game === id))[0] ?? shown[0];
}

/** For a file that names no variant. */
export const chosenGame = (): GameId =>
  [pickedGame.peek(), choice.peek().game].find((id) => findGame(id ?? '')?.analysis) ?? 'english';
