// What follows from a player seeing the end of their match, and from their leaving its page.
import { useEffect } from 'preact/hooks';
import { connection, type Snapshot } from '../../shared/api';
import type { Follower } from '../../shared/api/follower';
import { people } from '../../shared/api/people';
import { inbox, noteResultShown, ownSeatIn } from '../../shared/session';

/** Their request may still be on its way, so it is taken back unless only others are asking. */
function mayHaveAskedForRematch(snapshot: Snapshot): boolean {
  const own = snapshot.seats[ownSeatIn(snapshot) ?? -1];
  const timer = snapshot.timers.find(({ kind }) => kind === 'rematch');
  if (!own || !timer || timer.deadline <= connection.serverNow()) return false;
  return own.wants_rematch || !snapshot.seats.some((seat) => seat.wants_rematch);
}

export function useRematchWithdrawal(follower: Follower): void {
  useEffect(
    () => () => {
      const snapshot = follower.snapshot.peek();
      if (!snapshot || !mayHaveAskedForRematch(snapshot)) return;
      connection.insist({ type: 'decline_rematch', match: snapshot.id }).catch(() => undefined);
    },
    [follower],
  );
}

/** News that only a hidden tab has drawn is left for the lobby and the inbox to tell. */
export function useNewsShown(snapshot: Snapshot | null): void {
  const own = snapshot?.seats[ownSeatIn(snapshot) ?? -1];
  const match = own ? snapshot.id : null;
  const hasEnded = Boolean(snapshot?.result ?? own?.withdrawn);
  const { unread } = inbox.value;
  useEffect(() => {
    if (match === null) return undefined;
    const note = () => {
      if (document.hidden) return;
      if (hasEnded) noteResultShown(match);
      else if (unread > 0) people.markRead({ match }).catch(() => undefined);
    };
    note();
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, [match, hasEnded, unread]);
}
