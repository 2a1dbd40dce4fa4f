// Live matches as small moving boards. The boards, and the rules behind them, are fetched only
// once one is scrolled into view.
import './watch.css';
import { http, type Seat, type Snapshot } from '../api';
import { addresses } from '../app/addresses';
import { formatRating } from '../messages/format';
import { watchText as text } from '../messages/lobby';
import { termsText } from '../messages/terms';
import { shortGameName } from '../session';
import { Icon, useLoad, useSeen } from '../ui';

const refreshEveryMs = 10_000;
/** A sliver, such as lies under a phone's tab bar, is not worth the download. */
const noticedShare = 0.25;

export function useLiveMatches(query: Parameters<typeof http.liveMatches>[0]) {
  return useLoad(() => http.liveMatches(query), [query], { everyMs: refreshEveryMs });
}

export function LiveMatches({ matches }: { matches: Snapshot[] }) {
  return (
    <ul class="live-matches plain-list">
      {matches.map((match) => (
        <li key={match.id}>
          <a class="live-match" href={addresses.match(match.id)}>
            <Contestant seat={match.seats[1]} />
            <Picture match={match} />
            <Contestant seat={match.seats[0]} />
            <span class="spread live-terms">
              <span class="truncate">{termsText.summary(shortGameName(match.game), match)}</span>
              {match.watchers > 0 && (
                <span class="live-watchers" role="img" aria-label={text.watchers(match.watchers)}>
                  <Icon name="eye" /> {match.watchers}
                </span>
              )}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Contestant({ seat }: { seat: Seat | undefined }) {
  return (
    <span class="spread small">
      <bdi class="truncate">{seat?.name ?? termsText.anonymous}</bdi>
      {seat?.rating && (
        <span class="muted figures">{formatRating(seat.rating, seat.provisional)}</span>
      )}
    </span>
  );
}

function Picture({ match }: { match: Snapshot }) {
  const [wasSeen, frame] = useSeen(noticedShare);
  const { data: code } = useLoad(
    async () => (wasSeen ? import('../match/LiveThumbnail') : null),
    [wasSeen],
  );
  return (
    <div ref={frame} class="live-picture">
      {code && <code.LiveThumbnail snapshot={match} />}
    </div>
  );
}
