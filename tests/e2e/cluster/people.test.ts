// People on different nodes.
import { expect, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { clean, verdict } from '../coins/audit';
import { account, getReady, guest, play, usualTerms } from '../harness';
import { act, idOf, refused, staff } from '../people/steps';
import { startCluster } from './cluster';

test('challenges, chat, blocks and moderation cross the nodes', async () => {
  const { nodes } = await startCluster({ 'pairing.anyone_ms': 0 });
  const [a, b, c] = nodes;
  const [ash, birch, mo] = [
    await account(a, 'Ash'),
    await account(b, 'Birch'),
    await staff(c, 'Mo'),
  ];
  const [ashId, birchId] = [await idOf(ash), await idOf(birch)];
  await expect.poll(() => mo.get(`/players/${ashId}/standing`)).toMatchObject({ online: true });

  const terms = { type: 'challenge', ...usualTerms, seat: 0, to: birchId } as const;
  await ash.send(terms);
  await birch.send({ type: 'decline', match: (await birch.next('challenged')).match });
  await ash.next('event', ({ kind }) => kind === 'cancelled');
  await ash.send(terms);
  const { match, code } = await birch.next('challenged');
  await birch.send({ type: 'join', code });
  await Promise.all([getReady(ash, match), getReady(birch, match)]);
  await play({ match, seats: [ash, birch] }, 2);
  for (const client of [birch, ash]) await client.send({ type: 'take_back', match });
  await birch.next('event', (event) => event.kind === 'took_back' && event.ply === 1);

  await mo.send({ type: 'watch', match });
  await mo.send({ type: 'say', match, text: 'A hint' });
  await birch.send({ type: 'say', match, text: 'Rude' });
  expect(await ash.next('chat')).toMatchObject({ from: birchId, text: 'Rude' });
  await act(mo, birchId, 'mute', { duration_ms: 60_000 });
  await birch.next('player', ({ player }) => player.muted_until !== null);
  await refused(birch.send({ type: 'say', match, text: 'Ruder' }), 'muted');
  await mo.request('POST', `/admin/matches/${match}/void`, { why: 'A test.' });
  await ash.next('inbox', ({ unread }) => unread === 1);

  await ash.request('PUT', `/me/blocks/${birchId}`);
  for (const client of [ash, birch]) await client.send({ type: 'seek', ...usualTerms });
  const stranger = await guest(c);
  await birch.next('seek', ({ seek }) => seek !== null);
  await birch.next('heartbeat', ({ now }) => now > Date.now() - 50);
  expect((await mo.get<Got<'/lobby'>>('/lobby')).pools).toMatchObject([{ waiting: 2 }]);
  await stranger.send({ type: 'seek', ...usualTerms });
  const paired = await stranger.snapshot((await stranger.next('paired')).match);
  expect(paired.seats.map(({ id }) => id)).toContain(ashId);
  expect(verdict(a)).toMatchObject(clean);
});
