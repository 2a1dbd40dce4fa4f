// A start, and the moves and withdrawals that followed it.
import type { StarMove, StarPosition } from './rules';

export interface Withdrawal {
  seat: number;
  /** The number of moves played before it. */
  ply: number;
}

export interface StarLine {
  moves: readonly StarMove[];
  /** By the number of moves played, and without those who left before the next move. */
  positions: readonly [StarPosition, ...StarPosition[]];
}

export function starAt({ positions }: StarLine, ply: number): StarPosition {
  return positions[ply] ?? positions[0];
}

/**
 * Moves that `known` has already keep their identity, and are not worked out again.
 * Throws a RulesError if a move or a withdrawal is not possible.
 */
export function replayStar(
  start: StarPosition,
  texts: readonly string[],
  withdrawals: readonly Withdrawal[],
  known?: StarLine,
): StarLine {
  const settled = (position: StarPosition, ply: number) =>
    withdrawals.reduce((now, gone) => (gone.ply === ply ? now.without(gone.seat) : now), position);

  let position = settled(start, 0);
  const positions: [StarPosition, ...StarPosition[]] = [position];
  const moves = texts.map((text, ply) => {
    const old = known?.moves[ply];
    const isSame = old?.text === text && old.before.facts.fen === position.facts.fen;
    const move = isSame ? old : position.play(text);
    position = settled(move.after, ply + 1);
    positions.push(position);
    return move;
  });
  return { moves, positions };
}

export function extended({ moves, positions }: StarLine, move: StarMove): StarLine {
  return { moves: [...moves, move], positions: [...positions, move.after] };
}
