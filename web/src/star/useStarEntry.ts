import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { StarEntry, type StarTable } from './entry';

/** The entry of moves for a component, kept in step with `table`. */
export function useStarEntry(table: StarTable, play: (move: string) => void): StarEntry {
  const latestPlay = useRef(play);
  latestPlay.current = play;
  const [entry] = useState(() => new StarEntry(table, (move) => latestPlay.current(move)));
  useLayoutEffect(() => entry.follow(table), [table.position, table.isTurn]);
  return entry;
}
