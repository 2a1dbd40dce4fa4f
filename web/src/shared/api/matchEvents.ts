// How an event changes a snapshot.
import type { MatchEvent, Snapshot } from '.';

export function isOver({ phase }: Snapshot): boolean {
  return phase === 'finished' || phase === 'cancelled';
}

/** In a game of cards every event tells more of the start, as the viewer draws from the market. */
function cardsIn({ start_fen, table, hand, seed }: MatchEvent): Partial<Snapshot> {
  return table ? { start_fen, table, hand, seed } : {};
}

/** `fen` and `legal` are not kept current: a board replays `moves`. */
export function applyEvent(snapshot: Snapshot, event: MatchEvent): Snapshot {
  const { seq, at, phase, turn, clocks, running, timers, actions } = event;
  const { draw_offer, draw_in, backing_plies, take_back_offer } = event;
  const status = { at, phase, turn, clocks, running, timers, actions, draw_offer, draw_in };
  const next = { ...snapshot, ...status, ...cardsIn(event), seq, backing_plies, take_back_offer };
  if (event.kind === 'moved') return { ...next, moves: [...snapshot.moves, event.move] };
  if (event.kind === 'took_back') next.moves = snapshot.moves.slice(0, event.ply);
  const { seats, result, maker, cancelled_by, code, meetings, no_gain, rematch } = event;
  return { ...next, seats, result, maker, cancelled_by, code, meetings, no_gain, rematch };
}
