import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { guest, play, quickMatch, startServer, usualTerms, type Server } from '../harness';
import { Caller } from '../harness/callers';
import { figure, stallWrites } from '../harness/operator';

const health = (server: Server) =>
  new Caller(server, '127.0.0.1').ask('GET', '/healthz').then(
    ({ status }) => status,
    () => 'closed',
  );

test('/healthz gives notice while games go on, and a second signal cuts it short', async () => {
  const server = await startServer({ 'shutdown.notice_ms': 600_000 });
  const id = server.processId ?? NaN;
  const stopped = server.stop();
  await expect.poll(() => health(server)).toBe(503);
  await play(await quickMatch(await guest(server), await guest(server)), 2);
  process.kill(id, 'SIGTERM');
  expect(await stopped).toBe(0);
});

test('a command that waits for the disk is answered before its socket closes', async () => {
  const server = await startServer({ 'shutdown.notice_ms': 50 });
  const { match, seats } = await quickMatch(await guest(server), await guest(server));
  const release = await stallWrites(server);
  const moved = seats[0].send({ type: 'move', match, ply: 0, move: '11-15' });
  await expect.poll(() => figure(server, 'crownhead_commands_waiting')).toBe(1);

  const stopped = server.stop();
  await expect.poll(() => health(server)).toBe('closed');
  const tooLate = seats[1].send({ type: 'resign', match }).catch((error: unknown) => error);
  release();
  await moved;
  await seats[1].next('event', (event) => event.kind === 'moved');
  expect(await tooLate).toMatchObject({ code: 'disconnected' });
  expect(await stopped).toBe(0);

  await server.start();
  expect(await seats[0].snapshot(match)).toMatchObject({ phase: 'playing', moves: ['11-15'] });
});

test('no time runs out for a player whom a slow stop keeps from moving', async () => {
  const server = await startServer({ 'match.first_move_ms': 3000 });
  const [one, other, third] = [await guest(server), await guest(server), await guest(server)];
  const { match } = await quickMatch(one, other);
  const release = await stallWrites(server);
  const challenged = third.send({ type: 'challenge', ...usualTerms });
  await expect.poll(() => figure(server, 'crownhead_commands_waiting')).toBe(1);
  const stopped = server.stop();
  await setTimeout(3100);
  release();
  await Promise.all([challenged, stopped]);

  await server.start();
  expect((await one.snapshot(match)).phase).toBe('playing');
});

test('a stop does not wait for ever for a disk that hangs', async () => {
  const server = await startServer({ 'shutdown.patience_ms': 100 });
  const { match, seats } = await quickMatch(await guest(server), await guest(server));
  await stallWrites(server);
  const answer = seats[0].send({ type: 'resign', match }).catch((error: unknown) => error);
  await expect.poll(() => figure(server, 'crownhead_commands_waiting')).toBe(1);
  expect(await server.stop()).toBe(1);
  expect(await answer).toMatchObject({ code: 'disconnected' });
  expect(server.log).toContain('gave up waiting');
});
