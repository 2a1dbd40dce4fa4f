// What a moderator or a player could gain by going the long way round.
import { expect, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { challenge } from '../features/match/screen';
import { account, guest, password, play, startServer, usualTerms, type Client } from '../harness';
import { idOf, namesAt, refused, staff } from './steps';

test('a moderator gains no hints, coins or names from the role', async () => {
  const server = await startServer();
  const [mo, max] = [await staff(server, 'Mo'), await staff(server, 'Max')];
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const report = async (by: Client, about: Client, match: string) =>
    by.request('POST', '/reports', { player: await idOf(about), reason: 'Rude', match });
  const chatSeenBy = async (moderator: Client) =>
    (await moderator.get<Got<'/admin/reports'>>('/admin/reports')).reports.map(
      ({ chat }) => chat.length,
    );

  const table = await challenge([mo, ann], {});
  const { match } = table;
  await play(table, 2);
  await refused(report(ann, bob, match), 'bad_request');
  await bob.send({ type: 'say', match, text: 'A hint' });
  await report(ann, mo, match);
  await report(ann, bob, match);
  await report(max, ann, match);
  expect(await chatSeenBy(mo)).toEqual([0, 0]);
  expect(await chatSeenBy(max)).toEqual([1, 1, 0]);

  await max.send({ type: 'back', match, seat: 0, coins: 5 });
  for (const involved of [mo, max]) {
    await refused(
      involved.request('POST', `/admin/matches/${match}/void`, { why: 'Losing' }),
      'forbidden',
    );
  }
});

test('a guest who signs in keeps a challenge, and gets no follow past a block', async () => {
  const server = await startServer();
  const [ann, bob, cy] = [
    await account(server, 'Ann'),
    await account(server, 'Bob'),
    await account(server, 'Cy'),
  ];
  const asGuest = await guest(server);
  await cy.request('PUT', `/me/blocks/${await idOf(bob)}`);
  await asGuest.request('PUT', `/me/following/${await idOf(cy)}`);
  const { code, match } = await ann.send({
    type: 'challenge',
    ...usualTerms,
    fen: 'B:W18:B14,1',
    to: await idOf(asGuest),
  });
  await asGuest.request('POST', '/sessions', { name: 'Bob', password });

  expect(await bob.next('challenged')).toMatchObject({ code, set_up: true });
  expect(await bob.send({ type: 'join', code })).toMatchObject({ match });
  await bob.next('inbox', ({ challenges }) => challenges.length === 0);
  expect(await namesAt(bob, '/me/following')).toEqual([]);
});

test('a new socket brings a spectator no new lines', async () => {
  const server = await startServer({ 'limits.rate': true });
  const { match } = await challenge([await guest(server), await guest(server)], {});
  const fan = await guest(server);
  const cheer = () => fan.send({ type: 'say', match, phrase: 'applause' });
  for (let line = 0; line < 5; line += 1) await cheer();
  fan.disconnect();
  await fan.connect();
  await refused(cheer(), 'rate_limited');
});
