// Taking a seat at a challenge.
import { connection } from '../../shared/api';
import { addresses } from '../../shared/navigation/addresses';
import { navigate } from '../../shared/navigation/navigate';
import { ensurePlayer } from '../../shared/session';
import { seeker } from '../../shared/session/seek';

export async function acceptChallenge(code: string): Promise<void> {
  seeker.cancel();
  await ensurePlayer();
  const { match } = await connection.insist({ type: 'join', code });
  navigate(addresses.match(match));
}
