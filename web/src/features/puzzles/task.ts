// What is to be solved, and what a move that is not its solution's comes to.
import type { Side } from '../../shared/chequered/view';
import { chancesOf, isError, type Finding } from '../../shared/game/review';

export interface Task {
  game: string;
  fen: string;
  /** Both sides' moves, from the solver's first. */
  solution: readonly string[];
  /**
   * A puzzle is to be won, a mistake to be bettered, and a file's problem has its author's aim. In a
   * study only the line that is `taught` will do.
   */
  aim: 'win' | 'better' | 'unknown' | 'taught';
  /** The mistake. */
  played?: string;
}

/**
 * A `weaker` move wins, but far less clearly. A `different` one leaves a file's solution, though the
 * engine sees no fault in it.
 */
export type Verdict = 'as good' | 'weaker' | 'different' | 'wrong' | 'unjudged';

/** In thousandths. A man up is 750. */
const winningChances = 700;

export function verdictOf(finding: Finding | null, { aim }: Task, side: Side): Verdict {
  if (aim === 'taught') return 'wrong';
  if (!finding) return 'unjudged';
  if (aim === 'better') return isError(finding) ? 'wrong' : 'as good';
  // An engine that is blind to the solution finds every move sound, so that alone is not enough.
  if (chancesOf(side, finding.after) >= winningChances)
    return isError(finding) ? 'weaker' : 'as good';
  return aim === 'unknown' && !isError(finding) ? 'different' : 'wrong';
}
