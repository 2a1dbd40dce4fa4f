// What a review says of a move.
import type { Finding, Grade, Prospects } from '../../../shared/game/review';
import type { Side } from '../../../shared/chequered/view';
import { formatScore, provenResult } from '../notation';
import text from './review.en.json';

export const standing = ({ score, isProven }: Prospects) =>
  isProven ? provenResult(score) : formatScore(score);

export const graphAt = (move: string, prospects?: Prospects, grade?: Grade) =>
  [grade ? text.verdict[grade]({ move }) : move, prospects && standing(prospects)]
    .filter(Boolean)
    .join(', ');

/** From the side of whoever made the move. */
export function causeOf(finding: Finding, side: Side): string {
  const { missed, allowed, dropped, missedMate, allowedMate, before, after } = finding;
  const favours = ({ score }: Prospects) => score > 0 === (side === 'white');
  if (missed && allowed) return text.cause.missesAndAllows;
  if (missed) return text.cause.misses(missed);
  if (allowed) return text.cause.allows(allowed);
  if (dropped > 0) return text.cause.drops({ pieces: dropped });
  if (allowedMate) return text.cause.allowsMate({ moves: allowedMate });
  if (missedMate) return text.cause.missesMate({ moves: missedMate });
  if (finding.losesMaterial) return text.cause.losesMaterial;
  if (after.isProven && !favours(after)) return text.cause.loses;
  if (before.isProven && favours(before)) return text.cause.letsSlip;
  const share = ({ chances }: Prospects) =>
    Math.round((side === 'white' ? chances : 1000 - chances) / 10);
  return text.cause.chances({ side, before: share(before), after: share(after) });
}
