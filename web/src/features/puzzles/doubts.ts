// First tries that the engine has yet to judge. That it is asked at all shows that a move is not
// the solution's, so a reload must take the question up again and not start afresh.
import type { GameId } from '../../shared/api';
import { fieldsOf } from '../../shared/storage/fields';
import type { Puzzle } from './api';
import { accountId, hasTried } from './results';
import { isMoves, isPuzzle, rememberedList } from './stored';

const doubtsKept = 10;

interface Doubt {
  /** Null for a visitor or a guest, who hands it on by signing up or in. */
  account: number | null;
  puzzle: Puzzle;
  moves: readonly string[];
}

const isOwn = ({ account }: Doubt) => account === null || account === accountId();

const doubts = rememberedList<Doubt>(
  'puzzle-doubts',
  ({ puzzle, moves }) => isPuzzle(fieldsOf(puzzle)) && isMoves(moves),
);

const open = () => doubts.peek().filter((doubt) => isOwn(doubt) && !hasTried(doubt.puzzle.id));

export const doubtAbout = (id: string) => open().find(({ puzzle }) => puzzle.id === id)?.moves;

export const puzzleInDoubt = (game: GameId) =>
  open().find(({ puzzle }) => puzzle.game === game)?.puzzle;

export function noteDoubt(puzzle: Puzzle, moves: readonly string[] | null): void {
  const others = doubts.peek().filter((doubt) => !isOwn(doubt) || doubt.puzzle.id !== puzzle.id);
  doubts.value = moves
    ? [{ account: accountId(), puzzle, moves }, ...others].slice(0, doubtsKept)
    : others;
}
