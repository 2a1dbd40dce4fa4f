// What must be known on any page: a bad connection, a live match, a search going on.
import './notices.css';
import { useLocation } from 'preact-iso';
import { connection } from '../api';
import { seeker } from '../lobby/seek';
import { appText as text } from '../messages/app';
import { offlineText } from '../messages/offline';
import { worksOffline } from '../offline/ServerGate';
import { liveMatch } from '../session';
import { LinkButton } from '../ui';
import { addresses } from './addresses';

export function ConnectionNotice() {
  const state = connection.state.value;
  const isNeeded = !worksOffline(useLocation().path) || liveMatch.value !== null;
  return (
    <div class="connection" role="status" data-testid="connection" data-state={state}>
      {isNeeded && (state === 'stalled' || state === 'reconnecting') && (
        <p class="waiting-dot">{text[state]}</p>
      )}
      {!isNeeded && state === 'reconnecting' && <p>{offlineText.badge}</p>}
    </div>
  );
}

/** The lobby and the computer's page say both things themselves. */
export function WayBack() {
  const { path } = useLocation();
  const match = liveMatch.value && addresses.match(liveMatch.value);
  const { kind } = seeker.state.value;
  if (path === '/' || path.startsWith('/computer') || path === match) return null;
  if (match) {
    return (
      <LinkButton class="way-back" variant="primary" icon="back" href={match}>
        {text.backToMatch}
      </LinkButton>
    );
  }
  if (kind !== 'searching' && kind !== 'asking') return null;
  return (
    <LinkButton class="way-back" href="/">
      <span class="waiting-dot">{text.searching}</span>
    </LinkButton>
  );
}
