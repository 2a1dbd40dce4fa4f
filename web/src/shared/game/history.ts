// What has happened in a game, as far as the viewer may know it.
import { useMemo, useRef } from 'preact/hooks';
import type { Snapshot } from '../api';
import { unlessRefused } from '../wasm/exchange';

export interface Withdrawal {
  seat: number;
  /** The number of moves played before it. */
  ply: number;
}

export interface History {
  /** Null for the usual start. */
  start: string | null;
  seats: number;
  moves: readonly string[];
  /** Of those who left while two or more played on. */
  withdrawals: readonly Withdrawal[];
  /** The house rules, if there are any. */
  options?: readonly string[];
}

export function historyOf({ start_fen, seats, moves, options }: Snapshot): History {
  const withdrawals = seats.flatMap(({ withdrawn }, seat) =>
    withdrawn ? { seat, ply: withdrawn.ply } : [],
  );
  return { start: start_fen, seats: seats.length, moves, withdrawals, options };
}

/**
 * Plays a history through whenever it changes, building on the last result. The `pending` move is
 * added if the rules allow it: it may have become illegal, or turn on what the viewer can't see.
 */
export function useReplay<Line>(
  rules: { replay(history: History, known?: Line): Line },
  history: History,
  pending?: string,
): { line: Line; plies: number } {
  const known = useRef<Line>(undefined);
  const withMoves = (moves: readonly string[]) => {
    known.current = rules.replay({ ...history, moves }, known.current);
    return { line: known.current, plies: moves.length };
  };
  return useMemo(() => {
    const ahead = pending ? unlessRefused(() => withMoves([...history.moves, pending])) : null;
    return ahead ?? withMoves(history.moves);
  }, [JSON.stringify(history), pending]);
}
