// Tells, once, how a match ended while the player was not looking.
import { useRef } from 'preact/hooks';
import { later } from '../../shared/loading/Later';
import { inbox, ownMatch, ownSeatIn, player } from '../../shared/session';
import { useLoad } from '../../shared/ui';
import { findMissedMatch } from './missedMatch';

const Note = later(async () => (await import('./MissedNote')).MissedNote);

export function MissedResult() {
  const asking = ownMatch.value === null ? player.value?.id : undefined;
  // The count comes just after the player, and falls again once the note has been seen.
  const hadUnread = useRef(false);
  hadUnread.current ||= inbox.value.unread > 0;
  const { data: match } = useLoad(
    async () => (asking === undefined ? null : findMissedMatch()),
    [asking, hadUnread.current],
  );
  const seat = match ? ownSeatIn(match) : null;
  return match && seat !== null ? <Note key={match.id} match={match} seat={seat} /> : null;
}
