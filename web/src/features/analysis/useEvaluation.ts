// The engine's opinion of the position on the board, for as long as it is wanted and allowed.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Outcome, Position, Variant } from '../../shared/game/analysis';
import type { Candidate, Thought } from '../../shared/game/engine';
import { positionAt, type Line } from '../../shared/game/line';
import { opponentOf, type Side } from '../../shared/chequered/view';
import { liveMatch } from '../../shared/session';
import { remembered } from '../../shared/ui';
import { Evaluator } from './evaluator';
import { hasHouseRules } from './houseRules';

export const engineWanted = remembered('analysis-engine', (stored) => stored !== false);

export const lineCounts = [1, 2, 3];
export const linesWanted = remembered(
  'analysis-lines',
  (stored) => lineCounts.find((count) => count === stored) ?? 1,
);

/** The engine waits for a review, for a problem to be solved, or for the player's own slow match. */
type Pause = 'paused' | 'unsolved' | 'own';

export interface Evaluation {
  state: 'off' | 'barred' | 'houseRules' | Pause | 'over' | Evaluator['state']['value'];
  outcome: Outcome | null;
  /** About this very position. */
  thought: Thought | null;
  /** For White, with a man or a pawn as 100; infinite if the win is proven. */
  score: number | null;
  /** The thought's, best first, each with such a score. */
  lines: Candidate[];
  goDeeper: () => void;
}

const winFor = (side: Side | null) => (side ? (side === 'white' ? Infinity : -Infinity) : 0);

function scoreOf({ score, outcome }: Candidate, turn: Side): number {
  if (!outcome) return turn === 'white' ? score : -score;
  return winFor({ win: turn, loss: opponentOf(turn), draw: null }[outcome]);
}

export function useEvaluation(
  variant: Variant,
  line: Line<Position>,
  pause: Pause | false,
): Evaluation {
  const engine = useMemo(() => variant.engine.start(), [variant.engine]);
  const evaluator = useMemo(() => new Evaluator(engine), [engine]);
  const { outcome } = useMemo(() => line.start.standingAfter(line.moves), [line]);
  const unwanted = engineWanted.value ? pause : 'off';
  const closed = hasHouseRules(variant) ? 'houseRules' : liveMatch.value ? 'barred' : null;
  const idle = outcome ? 'over' : (closed ?? unwanted);
  const lines = linesWanted.value;
  const subject = useMemo(() => {
    const moves = line.moves.map((move) => move.text);
    return idle ? null : { game: variant.id, startFen: line.start.fen, moves, lines };
  }, [line, idle, lines]);

  useLayoutEffect(() => evaluator.consider(subject), [subject]);
  useLayoutEffect(
    () => () => {
      // Or else it would answer the closing by asking again.
      evaluator.consider(null);
      engine.close();
    },
    [engine],
  );

  const verdict = evaluator.verdict.value;
  const thought = verdict?.subject === subject ? verdict.thought : null;
  const { turn } = positionAt(line);
  const found = thought ? [thought, ...thought.others] : [];
  return {
    state: idle || evaluator.state.value,
    outcome,
    thought,
    score: outcome ? winFor(outcome.winner) : thought && scoreOf(thought, turn),
    lines: found.map((one) => ({ ...one, score: scoreOf(one, turn) })),
    goDeeper: () => evaluator.goDeeper(),
  };
}
