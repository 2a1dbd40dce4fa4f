import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MoveEntry, type Table } from './entry';

/** The entry of moves for a component, kept in step with `table`. */
export function useMoveEntry(table: Table, play: (move: string) => void): MoveEntry {
  const latestPlay = useRef(play);
  latestPlay.current = play;
  const [entry] = useState(() => new MoveEntry(table, (move) => latestPlay.current(move)));
  useLayoutEffect(() => entry.sit(table));
  return entry;
}
