// The rules of a game, from a module built on src/games/wasm/simple_game.hpp.
import type { MatchResult } from '../api';
import { openExchange, type Exchange } from './exchange';
import { fetchModule } from '../loading/build';

export interface SimplePosition<Details> {
  fen: string;
  turn: number;
  legal: string[];
  outcome: MatchResult | null;
  /** Whatever else the module tells for the board to draw. */
  details: Details;
}

interface Moves {
  /** Null for the usual start. */
  start: string | null;
  moves: readonly string[];
  /** Two, if left out. */
  seats?: number;
  withdrawals?: readonly { seat: number; ply: number }[];
}

export interface SimpleLine<Details> extends Required<Moves> {
  /** The position after that many moves, or else the last. */
  at(ply?: number): SimplePosition<Details>;
}

export interface SimpleRules<Details> {
  /** Throws a RulesError if the moves can't be played through. */
  replay: (history: Moves) => SimpleLine<Details>;
  /** It blocks until it has a move. Levels count from 1. */
  think: (history: Moves, level: number, seed: number) => string;
  /** For topics of the module's own. */
  exchange: Exchange;
}

function stepsOf({ moves, withdrawals = [] }: Moves): string {
  const leaving = (at: number) =>
    withdrawals.flatMap(({ seat, ply }) => (ply === at ? `!${seat}` : []));
  return [...leaving(0), ...moves.flatMap((move, ply) => [move, ...leaving(ply + 1)])].join(' ');
}

export async function openSimpleRules<Details>(address: string): Promise<SimpleRules<Details>> {
  type Positions = [SimplePosition<Details>, ...SimplePosition<Details>[]];
  const exchange = await openExchange(await fetchModule(address));
  const ask = (topic: string, history: Moves, ...more: number[]) => {
    const { start, seats = 2 } = history;
    return exchange([topic, start ?? '', String(seats), stepsOf(history), ...more.map(String)]);
  };
  return {
    replay(history) {
      const { start, seats = 2, moves, withdrawals = [] } = history;
      const positions = ask('replay', history) as Positions;
      const at = (ply = moves.length) => positions[Math.min(ply, moves.length)] ?? positions[0];
      return { start, seats, moves, withdrawals, at };
    },
    // The module reads a seed of 31 bits.
    think: (history, level, seed) =>
      ask('think', history, level, (seed + history.moves.length) % 2 ** 31) as string,
    exchange,
  };
}
