// Past each limit comes a refusal in words, while a game from another address goes on.
import { expect, onTestFinished, test } from 'vitest';
import { guest, play, quickMatch, Server, startServer, type ServerSettings } from '../harness';
import { Caller, lastWords, type Heard } from '../harness/callers';
import { figure } from '../harness/operator';

const opened = { status: 101 };
const tooMany = { status: 429, code: 'too_many_connections' };
const limited = { status: 429, code: 'rate_limited' };
const full = { status: 503, code: 'server_full' };

/** `playOn` uses only the sockets that are open already. */
async function gameOn(server: Server) {
  const { match, seats } = await quickMatch(await guest(server), await guest(server));
  const playOn = async () => {
    await seats[0].send({ type: 'move', match, ply: 0, move: '11-15' });
    await seats[1].next('event', (event) => event.kind === 'moved');
  };
  return { server, playOn, stranger: new Caller(server, '127.0.0.2') };
}

const gameWith = async (settings: ServerSettings) =>
  gameOn(await startServer({ 'limits.rate': true, 'match.countdown_ms': 0, ...settings }));

async function untilRefused(most: number, ask: () => Promise<Heard>): Promise<[number, Heard]> {
  for (let count = 0; count < most; count++) {
    const answer = await ask();
    if (answer.code) return [count, answer];
  }
  throw new Error(`All ${most} were let in.`);
}

test('sockets are limited for an address, for a player and in all', async () => {
  const { server, playOn, stranger } = await gameWith({
    'limits.sockets_per_address': 4,
    'limits.sockets_per_player': 2,
    'limits.sockets': 9,
  });
  expect(await untilRefused(9, () => stranger.openSocket())).toEqual([4, tooMany]);
  const tabs = new Caller(server, '127.0.0.3', { cookie: (await guest(server)).cookie ?? '' });
  expect(await untilRefused(9, () => tabs.openSocket())).toEqual([1, tooMany]);
  const latecomer = new Caller(server, '127.0.0.4');
  expect(await untilRefused(9, () => latecomer.openSocket())).toEqual([1, full]);
  expect(await latecomer.ask('GET', '/')).toMatchObject({ status: 200 });
  await playOn();

  stranger.sockets[0]?.close();
  await expect.poll(() => stranger.openSocket()).toEqual(opened);
});

test('connections are limited for an address', async () => {
  const { server, playOn, stranger } = await gameWith({ 'limits.connections_per_address': 12 });
  for (let count = 0; count < 12; count++) await stranger.dawdle();
  expect(await stranger.ask('GET', '/')).toEqual(tooMany);
  expect(await new Caller(server, '127.0.0.3').ask('GET', '/')).toMatchObject({ status: 200 });
  await playOn();
});

test('requests are limited for an address, but not its health checks', async () => {
  const { playOn, stranger } = await gameWith({ 'limits.requests_per_second': 1 });
  const [count, refusal] = await untilRefused(200, () => stranger.ask('GET', '/api/v1/lobby'));
  expect(refusal).toEqual(limited);
  expect(count).toBeGreaterThanOrEqual(60);
  expect(await stranger.ask('GET', '/healthz')).toMatchObject({ status: 200 });
  await playOn();
});

test('limits.rate=false lifts every limit of an address or a player', async () => {
  const each = ['connections_per_address', 'sockets_per_address', 'sockets_per_player'];
  const rates = ['requests_per_second', 'commands_per_second', 'guests_per_hour'];
  const least = Object.fromEntries([...each, ...rates].map((key) => [`limits.${key}`, 1]));
  const server = await startServer(least);
  const table = await quickMatch(await guest(server), await guest(server));
  await play(table, 24);
  const tabs = new Caller(server, '127.0.0.1', { cookie: table.seats[0].cookie ?? '' });
  for (let count = 0; count < 70; count++) expect(await tabs.openSocket()).toEqual(opened);
});

test('a school of 400 behind one address all get in, with the default limits', async () => {
  const server = await startServer({ 'limits.rate': true });
  const pupil = async () => {
    const { cookie = '' } = await new Caller(server, '127.0.0.2').ask('POST', '/api/v1/guests');
    return new Caller(server, '127.0.0.2', { cookie }).openSocket();
  };
  await Promise.all(Array.from({ length: 400 }, pupil));
  expect(await figure(server, 'crownhead_players_online')).toBe(400);
});

test('headers or a body that trickle in are refused, and silence is hung up on', async () => {
  const { playOn, stranger } = await gameWith({ 'limits.header_ms': 1000, 'limits.body_ms': 300 });
  const trickle = async (opening: string) => {
    const socket = await stranger.dawdle(opening);
    const drops = setInterval(() => socket.write('x'), 50);
    return lastWords(socket).finally(() => clearInterval(drops));
  };
  const endings = Promise.all([
    trickle('GET / HTTP/1.1\r\nSlow: '),
    trickle('POST /api/v1/accounts HTTP/1.1\r\nContent-Length: 9000\r\n\r\n'),
    stranger.dawdle().then(lastWords),
  ]);
  await playOn();
  const tooSlow: unknown = expect.stringMatching(/^HTTP\/1.1 408 [^]*"too_slow"/);
  expect(await endings).toEqual([tooSlow, tooSlow, '']);
});

test('short of files, the server refuses sockets, and idle connections give way', async () => {
  const server = new Server();
  onTestFinished(() => server.dispose());
  server.through = ['prlimit', '--nofile=200'];
  await server.start();
  const { playOn, stranger } = await gameOn(server);
  expect((await untilRefused(200, () => stranger.openSocket()))[1]).toEqual(full);
  const idlers = await Promise.all(Array.from({ length: 200 }, () => stranger.dawdle()));
  expect(await Promise.any(idlers.map(lastWords))).toContain('"server_full"');
  await playOn();
  await expect.poll(() => stranger.ask('POST', '/api/v1/guests')).toMatchObject({ status: 200 });
  expect(server.log).not.toContain('"error"');
});

test('only a trusted proxy is believed about address and protocol', async () => {
  const server = await startServer({
    'limits.rate': true,
    'limits.guests_per_hour': 1,
    'limits.sockets_per_address': 1,
    'limits.connections_per_address': 3,
    'proxy.trusted': '["127.0.1.0/24"]',
  });
  const via = (peer: string, ...lines: string[]) =>
    new Caller(server, peer, { 'X-Forwarded-For': lines, 'X-Forwarded-Proto': 'https' });
  const join = (caller: Caller) => caller.ask('POST', '/api/v1/guests');

  expect((await join(via('127.0.0.2', '192.0.2.1'))).cookie).toMatch(/SameSite=Lax$/);
  expect(await join(via('127.0.0.2', '192.0.2.2'))).toEqual(limited);
  expect((await join(via('127.0.1.1', '192.0.2.1'))).cookie).toMatch(/; Secure$/);
  expect(await join(via('127.0.1.1', '192.0.2.9', '192.0.2.1', '127.0.1.2'))).toEqual(limited);
  for (const home of [1, 2, 3, 4, 5]) {
    expect(await via('127.0.1.1', `2001:db8:0:${home}::1`).openSocket()).toEqual(opened);
  }
  expect(await via('127.0.1.1', '2001:db8:0:1::2').openSocket()).toEqual(tooMany);
});
