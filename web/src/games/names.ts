// The games that the server offers, by name. One that is newer than this tab has the server's words.
import type { BoardId, GameId, GameOptions } from '../shared/api';
import termsText from '../shared/messages/terms.en.json';
import { settings } from '../shared/session';
import { findGame } from './list';

const offered = (game: string) => settings.value?.games.find(({ id }) => id === game);

export const gameName = (game: string) => (findGame(game) ?? offered(game))?.name ?? '';

export const shortGameName = (game: GameId) => findGame(game)?.shortName ?? gameName(game);

/** The numbers of players that a game is for, each with its sides. */
export const tablesOf = (game: GameId) =>
  (offered(game)?.tables ?? []).map(({ seats, sides }) => ({
    seats,
    sides: findGame(game)?.sides(seats) ?? sides,
  }));

/** Such as `Black` or `Green`. */
export const sideName = (game: GameId, seat: number, seats: number) =>
  tablesOf(game).find((table) => table.seats === seats)?.sides[seat] ?? '';

export const isDealt = (game: GameId) => Boolean(offered(game)?.dealt);

/** For two players. A game of cards has none. */
export const slowClocksOf = (game: GameId) =>
  isDealt(game) ? [] : (settings.value?.slow.clocks ?? []);

/** Those that a private match of the game may have. */
export const houseRulesOf = (game: GameId): GameOptions => offered(game)?.options ?? [];

export const houseRuleName = (game: string, rule: string) =>
  findGame(game)?.options?.[rule] ?? rule;

export const boardName = (board: BoardId) =>
  board === 'overall' ? termsText.overall : shortGameName(board);
