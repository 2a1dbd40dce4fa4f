// What a game tells the input layer about the moves that one side may enter.
import type { Cell } from './geometry';
import inputText from './input.en.json';

/** The cells of a move so far: where its piece stood, and where it has landed since. */
export type Path = readonly Cell[];

/**
 * How far a move has come, with its text once it is whole; or why it can't go on. A whole path that
 * fits several moves has their texts as `choices`, the usual one first.
 */
export type Step = { path: Path; move?: string; choices?: readonly string[] } | { note: string };

export interface Targets {
  next: readonly Cell[];
  /** Further cells that finish the move in one go. */
  ends: readonly Cell[];
}

export interface MoveRules {
  /** The pieces that can be picked up. */
  movable: readonly Cell[];
  /** The pieces of which one must move. */
  forced?: readonly Cell[];
  /** A piece stays in hand after a try that fails, as one that is under way always does. */
  keepsHold?: boolean;
  /** Where the piece in hand can go. With an empty path, the cells that are a move alone. */
  targets: (path: Path) => Targets;
  /** Null if the cell is no way on. */
  follow: (path: Path, cell: Cell) => Step | null;
  read: (typed: string) => Step;
  /** Whether the cell holds a piece of this side, movable or not. */
  owns?: (cell: Cell) => boolean;
  /** The rule that keeps a path from going on to a cell, if there is one worth telling. */
  objection?: (path: Path, cell: Cell) => string | null;
}

/** For a seat that is not to move. A piece may go wherever `reach` says that it might. */
export function premoveRules(movable: readonly Cell[], reach: (from: Cell) => Cell[]): MoveRules {
  const from = ([origin]: Path) => (origin === undefined ? [] : reach(origin));
  return {
    movable,
    targets: (path) => ({ next: from(path), ends: [] }),
    follow: (path, cell) => (from(path).includes(cell) ? { path: [...path, cell] } : null),
    read: () => ({ note: inputText.notYourTurn }),
  };
}

export interface WholeMove {
  move: string;
  /** Only its ends are entered. One cell alone is a move of one tap. */
  path: Path;
}

/** For a game whose moves can be listed. Of moves with the same ends, the first is played. */
export function listedMoves(moves: readonly WholeMove[], unreadable: string): MoveRules {
  const originOf = ({ path }: WholeMove) => (path.length > 1 ? path[0] : undefined);
  const from = ([origin]: Path) => moves.filter((move) => originOf(move) === origin);
  return {
    movable: [...new Set(moves.flatMap((move) => originOf(move) ?? []))],
    targets: (path) => ({
      next: [...new Set(from(path).flatMap((move) => move.path.slice(-1)))],
      ends: [],
    }),
    follow: (path, cell) => from(path).find((move) => move.path.at(-1) === cell) ?? null,
    read: (typed) =>
      moves.find(({ move }) => move === typed.trim().toLowerCase()) ?? { note: unreadable },
  };
}
