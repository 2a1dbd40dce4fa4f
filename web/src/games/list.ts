// Every game, in the order in which the pages offer them.
import type { Game } from '../shared/game/game';
import { chess } from './chess';
import { chinese } from './chinese';
import { draughts } from './draughts';
import { tictactoe } from './tictactoe';
import { whot } from './whot';

export const games: readonly Game[] = [...draughts, chinese, tictactoe, whot, ...chess];

/** Undefined for a game that is newer than this tab, and for text that names none. */
export const findGame = (id: string | undefined) => games.find((game) => game.id === id);
