// The player's mistakes and blunders in the reviews that this browser keeps.
import type { Variant } from '../../../shared/game/analysis';
import { positionAt, replay } from '../../../shared/game/line';
import type { Finding } from '../../../shared/game/review';
import { load } from '../../../shared/loading/lazy';
import { unlessRefused } from '../../../shared/wasm/exchange';
import { loadVariants } from '../variants';
import type { Review } from './reviews';
import { reviews } from './tabReviews';

export interface OwnMistake {
  game: string;
  /** Before the move. */
  fen: string;
  played: string;
  /** The best move, or all of the shot or the mate that was missed. */
  solution: string[];
}

function solutionOf({ best, missed, missedMate }: Finding): string[] {
  return missed ? best : best.slice(0, missedMate ? 2 * missedMate - 1 : 1);
}

function mistakesIn({ subject, findings, side }: Review, variant: Variant): OwnMistake[] {
  const line = replay({ start: variant.position(subject.startFen), moves: [] }, subject.moves);
  return subject.moves.flatMap((played, ply) => {
    const [finding, { fen, turn }] = [findings[ply], positionAt(line, ply)];
    const isGrave = finding?.grade === 'mistake' || finding?.grade === 'blunder';
    if (!isGrave || turn !== (side ?? turn) || (finding.best[0] ?? played) === played) return [];
    return { game: variant.id, fen, played, solution: solutionOf(finding) };
  });
}

/** The latest review's come first. */
export async function ownMistakes(): Promise<OwnMistake[]> {
  const kept = reviews.kept.peek();
  if (kept.length === 0) return [];
  const { rules } = await load(loadVariants);
  return kept.flatMap(
    (review) => unlessRefused(() => mistakesIn(review, rules(review.subject.game))) ?? [],
  );
}
