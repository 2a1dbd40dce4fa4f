// Says why a table that was full is an invitation again.
import { useRef } from 'preact/hooks';
import type { Snapshot } from '../../shared/api';
import text from './joining.en.json';

export function ReopeningNote({ snapshot, seat }: { snapshot: Snapshot; seat: number | null }) {
  const lastFull = useRef<{ seat: number | null } | null>(null);
  if (snapshot.phase === 'ready_check') lastFull.current = { seat };
  if (snapshot.phase !== 'waiting' || !lastFull.current) return null;
  const hasLostSeat = seat === null && lastFull.current.seat !== null;
  return (
    <p class="notice notice-warning reopening-note" role="status">
      {hasLostSeat ? text.lostSeat : text.reopened}
    </p>
  );
}
