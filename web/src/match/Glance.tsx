// The pot and the number watching, at a glance.
import type { Snapshot } from '../api';
import { matchText } from '../messages/match';
import { Coins, Icon } from '../ui';

export function Glance({ snapshot: { stake, seats, watchers } }: { snapshot: Snapshot }) {
  return (
    <div class="glance figures">
      {stake > 0 && (
        <span>
          {matchText.pot} <Coins amount={stake * seats.length} />
        </span>
      )}
      {watchers > 0 && (
        <span role="img" aria-label={matchText.watchers(watchers)}>
          <Icon name="eye" /> {watchers}
        </span>
      )}
    </div>
  );
}
