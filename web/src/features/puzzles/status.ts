// What is said beside the board while a task is solved.
import { causeWithoutAnswer } from '../../shared/review/cause';
import { isError } from '../../shared/game/review';
import type { Message } from '../../shared/table/StatusPanel';
import type { Attempt, Solver } from './solver';
import text from './puzzles.en.json';

function aboutAttempt({ move, verdict, finding }: Attempt, solver: Solver): Message {
  const { task, side } = solver;
  const isBettering = task.aim === 'better';
  switch (verdict) {
    case 'awaited':
      return { headline: text.judging({ move }) };
    case 'as good':
      return {
        tone: 'turn',
        headline: text.asGood({ move, isBettering }),
        detail: text.solutionWas({ move: solver.wanted?.text ?? '' }),
      };
    case 'weaker':
      return { headline: text.weaker({ move }), detail: text.weakerDetail };
    case 'different':
      return { headline: text.notTheSolution({ move }), detail: text.differentDetail };
    case 'unjudged':
      return { headline: text.notTheSolution({ move }), detail: text.unjudgedDetail };
    case 'wrong': {
      const [reply] = finding?.answer ?? [];
      const plain = task.aim === 'taught' ? text.tryAgain : text.noWin;
      const cause = finding && isError(finding) ? causeWithoutAnswer(finding, side) : plain;
      return {
        tone: 'warning',
        headline: reply ? text.failsTo({ move, reply }) : text.notTheSolution({ move }),
        detail: move === task.played ? text.asPlayed : cause,
      };
    }
  }
}

/** `hinted` names the square of the piece that is to move. */
export function statusOf(solver: Solver, hinted: string): Message {
  const { phase, moves, attempt, hints } = solver.state.value;
  const { task, side } = solver;
  if (attempt) return aboutAttempt(attempt, solver);
  if (phase === 'shown') return { headline: text.shown, detail: text.shownDetail };
  if (phase === 'solved') {
    const detail = solver.result.value ? text.atFirstTry : text.atLaterTry;
    return { tone: 'turn', headline: text.solved, detail };
  }
  if (phase === 'replying') return { headline: text.right({ move: moves.at(-1) ?? '' }) };
  const headline = text.toMove({ side });
  if (hints === 1) return { tone: 'turn', headline, detail: text.hintPiece({ square: hinted }) };
  if (hints)
    return { tone: 'turn', headline, detail: text.hintMove({ move: solver.wanted?.text ?? '' }) };
  if (moves.length > 0) return { tone: 'turn', headline, detail: text.goOn };
  const aim = task.played
    ? text.aims.better({ played: task.played })
    : text.aims[task.aim === 'win' ? 'win' : 'unknown'];
  return { tone: 'turn', headline, detail: aim };
}
