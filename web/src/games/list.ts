// Every game, in the order in which the pages offer them.
import type { Game } from '../shared/game/game';
import { site } from '../shared/messages/site';
import { chess } from './chess';
import { chinese } from './chinese';
import { draughts } from './draughts';
import { tictactoe } from './tictactoe';
import { whot } from './whot';

export const allGames: readonly Game[] = [...draughts, chinese, tictactoe, whot, ...chess];

/** Those that this site offers. It still shows old matches of the others. */
export const games = allGames.filter(
  ({ id }) => site.games.length === 0 || site.games.includes(id),
);

/** Undefined for a game that is newer than this tab, and for text that names none. */
export const findGame = (id: string | undefined) => allGames.find((game) => game.id === id);
