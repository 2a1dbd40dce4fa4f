// Players on different nodes, through the API.
import { expect, test } from 'vitest';
import { clean, verdict } from '../coins/audit';
import { Client, account, guest, password, play, quickMatch, usualTerms } from '../harness';
import { getReady, visitor } from '../harness';
import { crownhead } from '../harness/operator';
import { allTogether, startCluster } from './cluster';

test('three nodes are one site', async () => {
  const { nodes, nats } = await startCluster();
  const [a, b, c] = nodes;
  const [ash, birch, cedar] = [
    await account(a, 'Ash'),
    await account(b, 'Birch'),
    await account(c, 'Cedar'),
  ];

  await ash.send({ type: 'seek', ...usualTerms, stake: 50 });
  await expect
    .poll(() => cedar.get('/lobby'))
    .toEqual({
      online: 3,
      playing: 0,
      slow_pools: [],
      pools: [{ ...usualTerms, stake: 50, waiting: 1 }],
      challenges: [],
    });
  const table = await quickMatch(ash, birch, { stake: 50 });
  const { match, seats } = table;
  expect(await cedar.get('/matches')).toMatchObject({ total: 1, matches: [{ id: match }] });
  expect(await cedar.get('/matches?game=russian')).toEqual({ total: 0, matches: [] });

  await cedar.send({ type: 'watch', match });
  await cedar.send({ type: 'back', match, seat: 0, coins: 30 });
  await play(table, ['11-15', '23-19']);
  expect((await cedar.snapshot(match)).moves).toEqual(['11-15', '23-19']);
  await cedar.next('event', (event) => event.kind === 'moved' && event.move === '23-19');

  const otherTab = new Client(c.url);
  otherTab.token = ash.token;
  expect((await otherTab.connect()).match).toBe(match);
  await expect(otherTab.send({ type: 'seek', ...usualTerms })).rejects.toMatchObject({
    code: 'in_match',
  });

  await seats[1].send({ type: 'resign', match });
  await seats[0].next('player', ({ player }) => player.coins === 1050);
  const end = await cedar.next('event', (event) => event.kind === 'finished');
  expect(end).toMatchObject({ seats: [{ coin_change: 50 }, { coin_change: -50 }] });

  await ash.request('DELETE', '/sessions');
  await expect(otherTab.next('paired', () => false)).rejects.toMatchObject({
    code: 'disconnected',
  });

  // A guest on one node takes a challenge from another, and signs in on a third.
  const stranger = await guest(a);
  const { code, match: friendly } = await birch.send({
    type: 'challenge',
    ...usualTerms,
    seat: 0,
  });
  expect(await (await visitor(c)).get(`/challenges/${code}`)).toMatchObject({ id: friendly });
  await stranger.send({ type: 'join', code });
  await Promise.all([getReady(birch, friendly), getReady(stranger, friendly)]);
  const phone = new Client(c.url);
  phone.token = stranger.token;
  await phone.request('POST', '/sessions', { name: 'Cedar', password });
  await cedar.next('paired', (push) => push.match === friendly);
  await play({ match: friendly, seats: [birch, cedar] }, 2);

  // A bus that hangs, rather than ends, blocks no node.
  nats.signal('SIGSTOP');
  await birch.next('event', (event) => event.match === friendly && event.kind === 'paused');
  nats.signal('SIGCONT');
  await allTogether(nodes);
  await birch.next('event', (event) => event.match === friendly && event.kind === 'resumed');
  await play({ match: friendly, seats: [birch, cedar] }, 2);

  const lone = crownhead('serve', '--listen=127.0.0.1:0', a.place);
  expect(lone).toMatchObject({ status: 1, stderr: expect.stringMatching(/server/) as string });
  expect(verdict(a)).toMatchObject(clean);
});

test('each node shows a hand of cards only to its holder', async () => {
  const { nodes } = await startCluster();
  const [a, b, c] = nodes;
  const { match, seats } = await quickMatch(await guest(a), await guest(b), { game: 'whot' });
  const fan = await visitor(c);
  await fan.send({ type: 'watch', match });
  await play({ match, seats }, ['market']);
  const told = await Promise.all(
    [...seats, fan].map((client) => client.next('event', ({ kind }) => kind === 'moved')),
  );
  expect(told.map(({ hand }) => hand?.length ?? null)).toEqual([6, 5, null]);
  for (const [at, client] of [...seats, fan].entries()) {
    const elsewhere = new Client(c.url);
    elsewhere.token = client.token;
    const { hand, fen, start_fen } = told[at] ?? {};
    expect(await elsewhere.snapshot(match)).toMatchObject({ hand, fen, start_fen, seed: null });
  }
  await seats[0].send({ type: 'resign', match });
  expect((await fan.next('event', ({ kind }) => kind === 'finished')).seed).toHaveLength(128);
  expect(await verdict(a)).toMatchObject(clean);
});
