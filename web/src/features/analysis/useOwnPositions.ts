// The engine must not help with a slow match that the player is still playing.
import { useMemo } from 'preact/hooks';
import { http, type Snapshot } from '../../shared/api';
import type { Position, Variant } from '../../shared/game/analysis';
import { replay, type Line } from '../../shared/game/line';
import { slowGames } from '../../shared/session';
import { useLoad } from '../../shared/ui';

/** So many plies on from a match's present position, a line is still about that match. */
const reach = 10;

/** Without the counters that a FEN may have. */
function keyOf({ turn, pieces }: Position): string {
  const placed = [...pieces].map(([cell, { side, kind }]) => `${cell} ${side} ${kind}`);
  return [turn, ...placed.sort()].join();
}

const keysOf = ({ start, moves }: Line<Position>) =>
  [start, ...moves.map(({ after }) => after)].map(keyOf);

/** The usual start belongs to every game, so it is barred for none. */
function barFor(variant: Variant, matches: Pick<Snapshot, 'start_fen' | 'moves' | 'options'>[]) {
  const usual = keyOf(variant.position());
  const games = matches.map(({ start_fen, moves, options = [] }) => {
    const start = (variant.withHouseRules?.(options) ?? variant).position(start_fen);
    return keysOf(replay({ start, moves: [] }, moves));
  });
  const reached = new Set(games.flat().filter((key) => key !== usual));
  const present = new Set(games.map((keys) => keys.at(-1)).filter((key) => key !== usual));
  return (line: Line<Position>) => {
    if (reached.size === 0) return false;
    const keys = keysOf(line).slice(-1 - reach);
    return reached.has(keys.at(-1) ?? '') || keys.some((key) => present.has(key));
  };
}

/** Whether the engine is barred at the end of a line. While the matches load, it is for all. */
export function useOwnPositions(variant: Variant): (line: Line<Position>) => boolean {
  const own = slowGames.value.matches.filter(
    ({ game, opponent }) => game === variant.id && opponent,
  );
  const { data } = useLoad(
    () => Promise.all(own.map(({ id }) => http.match(id))),
    own.map(({ id, ply }) => [id, ply]),
  );
  const matches = own.length === 0 ? null : data;
  return useMemo(
    () => (matches === undefined ? () => true : barFor(variant, matches ?? [])),
    [variant, matches],
  );
}
