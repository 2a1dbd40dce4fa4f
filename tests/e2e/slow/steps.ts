// The steps of a slow match, for clients whose play is not the point of a test.
import type { ChallengeTerms, Got } from '../../../web/src/shared/api/types';
import type { Client, Table } from '../harness';

export const day = 86_400_000;

export const slowTerms = { game: 'english', clock: '3d', stake: 0 } as const;

export async function slowMatch(
  seats: [Client, Client],
  terms: Partial<ChallengeTerms> = {},
): Promise<Table> {
  const command = { type: 'challenge', ...slowTerms, ...terms, seat: 0 } as const;
  const { match, code } = await seats[0].send(command);
  await seats[1].send({ type: 'join', code });
  return { match, seats };
}

export const matchesOf = async (client: Client) =>
  (await client.get<Got<'/me/matches'>>('/me/matches')).matches;
