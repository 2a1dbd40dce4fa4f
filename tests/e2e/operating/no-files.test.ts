// Apart from the other limits, which also run under sanitizers: those need files of their own.
import { expect, test } from 'vitest';
import { guest, quickMatch, startServer } from '../harness';
import { Caller } from '../harness/callers';
import { figure, setLimit } from '../harness/operator';

test('with no file left at all, newcomers are told so and a game goes on', async () => {
  const server = await startServer();
  const { match, seats } = await quickMatch(await guest(server), await guest(server));
  const newcomer = new Caller(server, '127.0.0.2');
  const most = Number(await figure(server, 'process_max_fds'));
  setLimit(server, 'nofile', Number(await figure(server, 'process_open_fds')));
  await expect.poll(() => newcomer.openSocket()).toEqual({ status: 503, code: 'server_full' });
  await seats[0].send({ type: 'move', match, ply: 0, move: '11-15' });
  await seats[1].next('event', (event) => event.kind === 'moved');

  setLimit(server, 'nofile', most);
  await expect.poll(() => newcomer.openSocket()).toEqual({ status: 101 });
  expect(server.log).toContain('Too many open files');
});
