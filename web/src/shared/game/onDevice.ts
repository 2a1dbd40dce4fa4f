// The parts of a `ComputerPlayer` that draughts and chess share.
import { opponentOf, type Side } from '../chequered/view';
import { addresses } from '../navigation/addresses';
import type { DeviceGame, Question } from './computer';
import type { Request, Thinker, Thought } from './engine';

const hintMs = 500;

export async function moveBy(
  engine: Thinker<Request, Thought>,
  game: string,
  { history, level, seed, timeLimitMs }: Question<unknown>,
): Promise<string> {
  const manner = level ? { level, seed, timeLimitMs } : { timeLimitMs: hintMs };
  const soFar = { game, startFen: history.start ?? undefined, moves: history.moves };
  return (await engine.think({ ...soFar, ...manner })).move;
}

/** In the player's own time zone. */
function dateTag(at: number): string {
  const day = new Date(at);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('.');
}

/** `first` is the side of seat 0. */
export function analysisAddress(
  id: string,
  first: Side,
  game: DeviceGame,
  terminationOf = (reason: string) => reason,
): string {
  const { history, seat, names, startedAt, result } = game;
  // The writer of the record spells it as the game is scored.
  const score = result && ['1-0', '0-1', '1/2-1/2'][result.winner ?? 2];
  const address = addresses.analysisOf({
    game: id,
    fen: history.start ?? undefined,
    moves: history.moves,
    side: seat === 0 ? first : opponentOf(first),
    [first]: names[0],
    [opponentOf(first)]: names[1],
    date: startedAt === undefined ? undefined : dateTag(startedAt),
    result: score ?? undefined,
    ending: result ? terminationOf(result.reason) : undefined,
  });
  return addresses.keptAt(address);
}
