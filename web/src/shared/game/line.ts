// A start and the moves played from it, for rules that give each position as a value.
import { useMemo, useRef } from 'preact/hooks';

interface Playable {
  play(text: string): { text: string; after: Playable };
}

export type MoveIn<Position extends Playable> = ReturnType<Position['play']>;

export interface Line<Position extends Playable> {
  start: Position;
  moves: readonly MoveIn<Position>[];
}

/** After so many moves, or else all. */
export function positionAt<Position extends Playable>(
  { start, moves }: Line<Position>,
  ply = moves.length,
): Position {
  return (moves[ply - 1]?.after ?? start) as Position;
}

/** The line with these moves. Those that `line` already has keep their identity. */
export function replay<Position extends Playable>(
  line: Line<Position>,
  texts: readonly string[],
): Line<Position> {
  const moves: MoveIn<Position>[] = [];
  let position: Playable = line.start;
  for (const [ply, text] of texts.entries()) {
    const known = positionAt(line, ply) === position ? line.moves[ply] : undefined;
    const move = known?.text === text ? known : position.play(text);
    moves.push(move as MoveIn<Position>);
    position = move.after;
  }
  return { start: line.start, moves };
}

/** These moves, played from `fen` or the usual start. Only those that are new are worked out. */
export function useLine<Position extends Playable>(
  variant: { position(fen: string | null): Position },
  fen: string | null,
  moves: readonly string[],
): Line<Position> {
  const start = useMemo(() => variant.position(fen), [variant, fen]);
  const last = useRef<Line<Position> | null>(null);
  return useMemo(() => {
    const known = last.current?.start === start ? last.current : { start, moves: [] };
    return (last.current = replay(known, moves));
  }, [start, moves.join()]);
}
