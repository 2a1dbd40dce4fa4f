// Slow matches on different nodes.
import { expect, test } from 'vitest';
import { clean, verdict } from '../coins/audit';
import { account, Client, play } from '../harness';
import { startPushService } from '../slow/push-service';
import { matchesOf, slowMatch, slowTerms } from '../slow/steps';
import { startCluster } from './cluster';

test('they are paired, planned, taken over and timed out once, with one push each', async () => {
  const service = await startPushService();
  const settings = { ...service.settings, 'match.day_ms': 4000, 'cluster.lease_ms': 2000 };
  const [a, b, c] = (await startCluster(settings)).nodes;
  const [ash, birch] = [await account(a, 'Ash'), await account(b, 'Birch')];
  const phone = service.newDevice();
  await birch.get('/me/push');
  await birch.request('PUT', '/me/push', phone.subscription);
  for (const one of [ash, birch]) await one.send({ type: 'seek', ...slowTerms, clock: '14d' });
  await birch.next('slow', ({ matches }) => matches.length === 1);
  await expect.poll(() => phone.kinds).toEqual(['paired']);

  const table = await slowMatch([ash, birch], { clock: '3d', stake: 50 });
  const { match } = table;
  await play(table, ['9-13', '23-19']);
  await birch.send({ type: 'plan', match, ply: 2, lines: [['5-9', '24-20']] });
  await a.kill();
  const moved = Object.assign(new Client(c.url), { token: ash.token });
  await moved.connect();
  const move = { type: 'move', match, ply: 2, move: '5-9' } as const;
  await expect.poll(() => moved.send(move).catch(() => null), { interval: 200 }).not.toBeNull();
  expect((await birch.snapshot(match)).moves.slice(2)).toEqual(['5-9', '24-20']);
  moved.disconnect();

  await expect.poll(() => matchesOf(birch), { timeout: 30_000, interval: 250 }).toHaveLength(1);
  expect((await birch.snapshot(match)).result).toEqual({ winner: 1, reason: 'timeout' });
  await expect.poll(() => phone.kinds.filter((kind) => kind === 'result')).toHaveLength(1);
  expect(verdict(b)).toMatchObject(clean);
});

test('house rules hold on the node that takes a match over', async () => {
  const [a, b] = (await startCluster({ 'cluster.lease_ms': 2000 })).nodes;
  const [ash, birch] = [await account(a, 'Ash'), await account(b, 'Birch')];
  const table = await slowMatch([ash, birch], { options: ['optional_capture'] });
  await play(table, ['11-15', '22-18', '9-13']);
  await a.kill();
  const move = { type: 'move', match: table.match, ply: 3, move: '24-20' } as const;
  await expect.poll(() => birch.send(move).catch(() => null), { interval: 200 }).not.toBeNull();
  expect(verdict(b)).toMatchObject(clean);
});
