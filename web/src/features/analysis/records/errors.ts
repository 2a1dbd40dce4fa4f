// The words for a fault in a record: its cause, inside each place that the params name.
import { gameName } from '../../../games';
import { wordError, type Refusal } from '../../../shared/messages/errors';
import { formatList } from '../../../shared/messages/format';
import text from './errors.en.json';

function causeOf(refusal: Refusal): string | undefined {
  const { game, games } = refusal.params ?? {};
  const names = formatList([games].flat().map((id) => gameName(String(id))));
  return wordError(text.causes, refusal, { game: gameName(String(game)), games: names });
}

/** `wordRules` knows the faults of positions and moves. */
export function explainRecord(
  refusal: Refusal,
  wordRules: (refusal: Refusal) => string | undefined,
): string {
  const { params = {} } = refusal;
  const { fen, mover, move_number, move, read_as, within, nearest } = params;
  const root = { ...refusal, code: String(params.cause ?? refusal.code) };
  let cause = causeOf(root) ?? wordRules(root);
  if (cause === undefined) return refusal.message;

  if (fen !== undefined) cause = text.inFen({ cause, fen: String(fen) });
  if (mover) {
    const place = { mover: String(mover), number: Number(move_number), move: String(move) };
    cause = text.inMove({ cause, ...place });
  }
  if (read_as) cause = text.readAs({ cause, move: String(read_as) });
  if (within) cause = text.inVariation({ cause });
  return nearest ? text.inNoVariant({ cause, game: gameName(String(nearest)) }) : cause;
}
