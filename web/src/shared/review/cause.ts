// Why a move is an error, in words.
import type { Side } from '../chequered/view';
import { chancesOf, type Finding, type Prospects } from '../game/review';
import text from './cause.en.json';

/** From the side of whoever made the move. */
export function causeOf(finding: Finding, side: Side): string {
  const { missed, allowed, dropped, missedMate, allowedMate, before, after } = finding;
  const favours = ({ score }: Prospects) => score > 0 === (side === 'white');
  if (missed && allowed) return text.missesAndAllows;
  if (missed) return text.misses(missed);
  if (allowed) return text.allows(allowed);
  if (dropped > 0) return text.drops({ pieces: dropped });
  if (allowedMate) return text.allowsMate({ moves: allowedMate });
  if (missedMate) return text.missesMate({ moves: missedMate });
  if (finding.losesMaterial) return text.losesMaterial;
  if (after.isProven && !favours(after)) return text.loses;
  if (before.isProven && favours(before)) return text.letsSlip;
  const share = (prospects: Prospects) => Math.round(chancesOf(side, prospects) / 10);
  return text.chances({ side, before: share(before), after: share(after) });
}

/** For someone who is still looking: to say that it misses a shot or a mate would give that away. */
export const causeWithoutAnswer = (finding: Finding, side: Side) =>
  causeOf({ ...finding, missed: null, missedMate: 0 }, side);
