// Shows nothing, and fetches nothing, where nobody has backed a player and the viewer can't.
import type { Snapshot } from '../../shared/api';
import { later } from '../../shared/loading/Later';
import { site } from '../../shared/messages/site';
import { player } from '../../shared/session';

const BackingCard = later(async () => (await import('./BackingCard')).BackingCard);

export function BackingPanel({ snapshot }: { snapshot: Snapshot }) {
  const me = player.value;
  const isSpectator = me !== undefined && !snapshot.seats.some(({ id }) => id === me?.id);
  const mayBack = isSpectator && snapshot.backing_plies > 0;
  const isShown = site.coins && (mayBack || snapshot.seats.some(({ backing }) => backing > 0));
  return isShown ? <BackingCard snapshot={snapshot} isSpectator={isSpectator} /> : null;
}
