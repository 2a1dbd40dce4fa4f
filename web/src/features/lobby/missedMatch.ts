// The match that ended for the player without this device showing them how.
import { hasCode, http, type Snapshot } from '../../shared/api';
import { people } from '../../shared/api/people';
import {
  inbox,
  lastMatch,
  noteResultShown,
  ownSeatIn,
  wasResultShown,
} from '../../shared/session';

function isNews(match: Snapshot): boolean {
  const seat = ownSeatIn(match);
  if (seat === null) return false;
  const withdrewIt = match.cancelled_by === seat && match.seats.some(({ id }) => id === null);
  return !withdrewIt && Boolean(match.result ?? match.seats[seat]?.withdrawn);
}

async function followedHere(): Promise<Snapshot | null> {
  const id = lastMatch.value;
  if (id === null || wasResultShown(id)) return null;
  const match = await http.match(id).catch((error: unknown) => {
    if (hasCode(error, 'unknown_match', 'damaged')) return null;
    throw error;
  });
  if (match && isNews(match)) return match;
  if (!match || match.result) noteResultShown(id);
  return null;
}

/** Such as on a phone that went flat. */
async function missedElsewhere(): Promise<Snapshot | null> {
  if (inbox.peek().unread === 0) return null;
  const { letters } = await people.letters({ limit: 5 });
  const id = letters.find(({ kind, read }) => kind === 'result' && !read)?.match?.id;
  return id === undefined || wasResultShown(id) ? null : http.match(id);
}

export async function findMissedMatch(): Promise<Snapshot | null> {
  return (await followedHere()) ?? missedElsewhere();
}
