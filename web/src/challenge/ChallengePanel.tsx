import './challenge.css';
import type { Snapshot } from '../api';
import { player } from '../session';
import { Card, LoadingState } from '../ui';
import { Invitation } from './Invitation';
import { Offer } from './Offer';

/** For a match in the phase `waiting`. */
export function ChallengePanel({ snapshot }: { snapshot: Snapshot }) {
  const me = player.value;
  if (me === undefined)
    return (
      <Card>
        <LoadingState rows={5} />
      </Card>
    );
  const isMaker = snapshot.seats.some(({ id }) => id === me?.id);
  return isMaker ? <Invitation snapshot={snapshot} /> : <Offer snapshot={snapshot} />;
}
