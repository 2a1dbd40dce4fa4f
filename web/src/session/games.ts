// The games on offer, by the names that the server gives them.
import type { GameId } from '../api';
import { settings } from './settings';

const offered = (game: GameId) => settings.value?.games.find(({ id }) => id === game);

export const gameName = (game: GameId) => offered(game)?.name ?? '';

/** `Black` or `White`. */
export const sideName = (game: GameId, seat: number) => offered(game)?.sides[seat] ?? '';
