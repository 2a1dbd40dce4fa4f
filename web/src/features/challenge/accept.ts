// Taking a seat at a challenge.
import { connection, type NamedChallenge } from '../../shared/api';
import { isSlow } from '../../shared/messages/terms';
import { addresses } from '../../shared/navigation/addresses';
import { navigate } from '../../shared/navigation/navigate';
import { ensurePlayer } from '../../shared/session';
import { seeker } from '../../shared/session/seek';

export async function takeSeat(code: string, clock: string): Promise<void> {
  if (!isSlow(clock)) seeker.cancel();
  await ensurePlayer();
  const { match } = await connection.insist({ type: 'join', code });
  navigate(addresses.match(match));
}

/** One that is set up is only shown, so that its rules and its start are seen first. */
export async function acceptChallenge({
  code,
  match,
  clock,
  set_up,
}: NamedChallenge): Promise<void> {
  if (set_up) navigate(addresses.match(match));
  else await takeSeat(code, clock);
}
