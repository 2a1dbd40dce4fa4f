import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { premovesAllowed } from '../preferences/preferences';
import { MoveEntry, type Table } from './entry';

/** The entry of moves for a component, kept in step with its table. */
export function useMoveEntry(
  given: Table,
  play: (move: string) => void,
  mayPremove = premovesAllowed.value,
): MoveEntry {
  const mustWait = given.seat !== given.turn && !mayPremove;
  const table = mustWait ? { ...given, seat: null } : given;
  const latestPlay = useRef(play);
  latestPlay.current = play;
  const [entry] = useState(() => new MoveEntry(table, (move) => latestPlay.current(move)));
  useLayoutEffect(() => entry.sit(table));
  return entry;
}
