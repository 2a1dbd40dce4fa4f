import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { premovesAllowed } from '../preferences/preferences';
import { StarEntry, type StarTable } from './entry';

/** The entry of moves for a component, kept in step with its table. */
export function useStarEntry(given: StarTable, play: (move: string) => void): StarEntry {
  const table = premovesAllowed.value ? given : { ...given, seat: undefined };
  const latestPlay = useRef(play);
  latestPlay.current = play;
  const [entry] = useState(() => new StarEntry(table, (move) => latestPlay.current(move)));
  useLayoutEffect(() => entry.follow(table), [table.position, table.isTurn, table.seat]);
  return entry;
}
