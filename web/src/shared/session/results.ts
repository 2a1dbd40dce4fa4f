// Which of the player's results this device has shown, so that the lobby can tell of one it hasn't.
import { people } from '../api/people';
import { remembered } from '../ui';
import { inbox } from './inbox';

const mostKept = 20;

/** The last match in which the player had a seat. */
export const lastMatch = remembered(
  'last-match',
  (stored) => (typeof stored === 'string' ? stored : null),
  'all tabs',
);

const shown = remembered(
  'shown-results',
  (stored) => (Array.isArray(stored) ? stored.map(String) : []),
  'all tabs',
);

export const wasResultShown = (match: string) => shown.value.includes(match);

export function noteResultShown(match: string): void {
  if (inbox.peek().unread > 0) people.markRead({ match }).catch(() => undefined);
  if (!wasResultShown(match)) shown.value = [...shown.value, match].slice(-mostKept);
}
