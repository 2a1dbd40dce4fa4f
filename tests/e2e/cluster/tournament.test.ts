// A tournament whose players are on different nodes.
import { expect, test } from 'vitest';
import { makeTournament, tournamentAs, winBoard } from '../clubs/steps';
import { clean, verdict } from '../coins/audit';
import { account, Client } from '../harness';
import { startCluster } from './cluster';

test('it is entered on all nodes at once, and goes on to its prizes without its owner', async () => {
  const [a, b, c] = (await startCluster({ 'cluster.lease_ms': 2000 })).nodes;
  const organiser = await account(a, 'Organiser');
  const [ash, birch] = [await account(b, 'Ash'), await account(c, 'Birch')];
  const id = await makeTournament(organiser, { double: true, fee: 100, pause_ms: 0 });
  // The first to write becomes the owner.
  await organiser.request('POST', `/tournaments/${id}/players`);
  await organiser.request('DELETE', `/tournaments/${id}/players/${(await organiser.me()).id}`);
  await ash.send({ type: 'watch', tournament: id });
  const otherTab = Object.assign(new Client(a.url), { token: ash.token });
  await Promise.all(
    [ash, otherTab, birch].map((one) => one.request('POST', `/tournaments/${id}/players`)),
  );
  expect(await tournamentAs(birch, id)).toMatchObject({ players: 2, pot: 200 });
  await birch.send({ type: 'watch', tournament: id });
  await birch.send({ type: 'say', tournament: id, text: 'Good evening' });
  await ash.next('chat', ({ text }) => text === 'Good evening');

  await organiser.request('POST', `/tournaments/${id}/start`);
  await ash.next('paired');
  await a.kill();
  for (let round = 0; round < 2; round++) await winBoard(id, ash, birch);
  await expect.poll(async () => (await tournamentAs(birch, id)).phase).toBe('finished');
  await ash.next('player', ({ player }) => player.coins === 1025);
  expect(verdict(b)).toMatchObject(clean);
});
