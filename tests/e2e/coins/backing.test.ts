import { expect, test } from 'vitest';
import { account, quickMatch, startServer, visitor } from '../harness';

test('a backer is told what a bet would pay, and then what it did pay', async () => {
  const server = await startServer();
  const [ann, bob, cat, dan] = await Promise.all([
    account(server, 'Ann'),
    account(server, 'Bob'),
    account(server, 'Cat'),
    account(server, 'Dan'),
  ]);
  const { match, seats } = await quickMatch(ann, bob);
  const path = `/matches/${match}/backing`;
  expect(await cat.get(`${path}?seat=0&coins=10`)).toEqual({
    seat: null,
    coins: 0,
    payout: null,
    would_pay: 10,
  });

  await cat.send({ type: 'back', match, seat: 0, coins: 10 });
  await dan.send({ type: 'back', match, seat: 1, coins: 25 });
  expect(await cat.get(`${path}?seat=0&coins=5`)).toMatchObject({ coins: 10, would_pay: 40 });
  // Of a pot of 55, 20 in 30 is 36⅔.
  const stranger = await visitor(server);
  expect(await stranger.get(`${path}?seat=0&coins=20`)).toMatchObject({ would_pay: 37 });
  // Dan can't switch sides, and his 25 would be lost.
  expect(await dan.get(`${path}?seat=0&coins=5`)).toMatchObject({ seat: 1, would_pay: null });

  await seats[1].send({ type: 'resign', match });
  expect(await cat.get(path)).toEqual({ seat: 0, coins: 10, payout: 35, would_pay: null });
  expect(await dan.get(path)).toMatchObject({ payout: 0 });
  expect((await cat.me()).coins).toBe(1025);
});
