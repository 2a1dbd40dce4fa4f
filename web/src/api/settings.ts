// The operator's settings, as far as the pages use them.
import type { GameId } from './match';

export interface Settings {
  games: { id: GameId; name: string; sides: string[] }[];
  match: {
    ready_ms: number;
    countdown_ms: number;
    first_move_ms: number;
    reconnect_ms: number;
    rematch_ms: number;
  };
}
