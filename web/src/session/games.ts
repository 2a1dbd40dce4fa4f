// The games on offer, by the names that the server gives them.
import type { BoardId, GameId } from '../api';
import { termsText } from '../messages/terms';
import { variantSummaries } from '../messages/variants';
import { settings } from './settings';

const offered = (game: GameId) => settings.value?.games.find(({ id }) => id === game);

export const gameName = (game: GameId) => offered(game)?.name ?? '';

export const shortGameName = (game: GameId) => termsText.shortName(gameName(game));

/** `Black` or `White`. */
export const sideName = (game: GameId, seat: number) => offered(game)?.sides[seat] ?? '';

/** For a `Select`. */
export const gameOptions = () =>
  (settings.value?.games ?? []).map(({ id, name }) => ({
    value: id,
    label: termsText.shortName(name),
  }));

export const boardName = (board: BoardId) =>
  board === 'overall' ? termsText.overall : shortGameName(board);

/** For text from an address, which can be judged before the settings have arrived. */
export function isGame(text: string | undefined): text is GameId {
  return text !== undefined && Object.hasOwn(variantSummaries, text);
}
