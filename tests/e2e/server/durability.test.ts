import { expect, test } from 'vitest';
import { getReady, guest, play, quickMatch, startServer } from '../harness';

test('a game that is killed midway is finished after the restart, and its ratings last', async () => {
  const server = await startServer();
  const table = await quickMatch(await guest(server), await guest(server));
  const { match } = table;
  const [black, white] = table.seats;
  await play(table, 11);
  const before = await black.snapshot(match);

  await server.restart();
  const after = await black.snapshot(match);
  expect(after).toMatchObject({ phase: 'playing', fen: before.fen, moves: before.moves });
  expect(after.clocks[0]).toBe(before.clocks[0]);
  expect(after.clocks[1]).toBeGreaterThanOrEqual(before.clocks[1] ?? NaN);

  for (const player of table.seats) {
    await player.connect();
    expect((await player.next('paired')).match).toBe(match);
  }
  while ((await black.snapshot(match)).phase === 'playing') await play(table, 1);
  const { result } = await black.snapshot(match);
  const ratings = [await black.me(), await white.me()];
  expect(result?.reason).toMatch(/no_moves|repetition|move_rule/);
  expect(ratings.map((player) => player.ratings.english?.games)).toEqual([1, 1]);

  await server.restart();
  expect((await black.snapshot(match)).result).toEqual(result);
  expect([await black.me(), await white.me()]).toEqual(ratings);
});

test('SIGTERM ends the server cleanly, and a challenge waits for the next one', async () => {
  const server = await startServer();
  const [maker, friend] = [await guest(server), await guest(server)];
  const terms = { game: 'russian', clock: '1+0', stake: 0 } as const;
  const { match, code } = await maker.send({ type: 'challenge', ...terms });
  expect(await server.stop()).toBe(0);

  await server.start();
  await Promise.all([maker.connect(), friend.connect()]);
  await friend.send({ type: 'join', code });
  await Promise.all([getReady(maker, match), getReady(friend, match)]);
  expect((await maker.snapshot(match)).phase).toBe('playing');
});
