import { useMemo, useRef } from 'preact/hooks';
import type { Snapshot } from '../api';
import { replayStar, type StarLine } from '../star/line';
import type { StarRules } from '../star/rules';

/** A match's moves and withdrawals, played through. Only what is new is worked out. */
export function useStarLine(rules: StarRules, { start_fen, seats, moves }: Snapshot): StarLine {
  const withdrawals = seats.flatMap(({ withdrawn }, seat) =>
    withdrawn ? { seat, ply: withdrawn.ply } : [],
  );
  const last = useRef<StarLine>(undefined);
  return useMemo(() => {
    const start = start_fen ? rules.position(start_fen) : rules.start(seats.length);
    return (last.current = replayStar(start, moves, withdrawals, last.current));
  }, [start_fen, seats.length, moves.join(), withdrawals.length]);
}
