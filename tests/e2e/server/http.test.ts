import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import type { GameId } from '../../../web/src/shared/api/types';
import { account, guest, play, program, quickMatch, startServer, type Server } from '../harness';

async function problem(server: Server, path: string, init?: RequestInit) {
  const response = await fetch(server.url + path, init);
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  return [response.status, ((await response.json()) as { code: string }).code];
}

const socketAt = (server: Server, headers: Record<string, string> = {}) =>
  new WebSocket(`${server.url.replace('http', 'ws')}/api/v1/socket`, { headers });

test('bad requests get a problem with a stable code', async () => {
  const server = await startServer();
  const post = (body: string) => ({ method: 'POST', body });
  expect(await problem(server, '/api/v1/nothing')).toEqual([404, 'not_found']);
  expect(await problem(server, '/api/v1/matches/nope')).toEqual([404, 'unknown_match']);
  expect(await problem(server, '/api/v1/matches/abcdefabcdef.pdn')).toEqual([
    404,
    'unknown_match',
  ]);
  expect(await problem(server, '/api/v1/matches?limit=x')).toEqual([400, 'bad_query']);
  expect(await problem(server, '/api/v1/matches?game=%ff')).toEqual([404, 'unknown_game']);
  expect(await problem(server, '/api/v1/matches', post(''))).toEqual([405, 'wrong_method']);
  expect(await problem(server, '/api/v1/accounts', post('{'))).toEqual([400, 'bad_json']);
  const huge = post('x'.repeat(2_000_000));
  expect(await problem(server, '/api/v1/accounts', huge)).toEqual([413, 'too_large']);

  const raw = connect(Number(new URL(server.url).port), '127.0.0.1');
  raw.write('not http at all\r\n\r\n');
  expect(String(await once(raw, 'data'))).toMatch(/^HTTP\/1.1 400/);
  raw.destroy();
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test('a bad frame is refused in words, and the socket plays on', async () => {
  const server = await startServer();
  const table = await quickMatch(await guest(server), await guest(server));
  const [black] = table.seats;
  black.sendRaw('{"id": 1, "type": ');
  expect(await black.nextReply(null)).toMatchObject({ type: 'error', code: 'bad_json' });
  const long = { id: 99, type: 'resign', match: table.match, padding: 'x'.repeat(5000) };
  black.sendRaw(JSON.stringify(long));
  expect(await black.nextReply(99)).toMatchObject({ type: 'error', code: 'too_large' });
  await play(table, ['11-15']);
});

test('a frame far over the limit closes only its own socket', async () => {
  const server = await startServer();
  const table = await quickMatch(await guest(server), await guest(server));
  for (const size of [65_537, 1_000_000, 8_000_000]) {
    const socket = socketAt(server);
    await once(socket, 'open');
    socket.send('x'.repeat(size));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  }
  await play(table, ['11-15']);
});

test('a watcher who never reads is cut, and the players play on', async () => {
  const server = await startServer({ 'limits.unread_bytes': 65_536 });
  const table = await quickMatch(await guest(server), await guest(server));
  const watchers = async () => (await table.seats[0].snapshot(table.match)).watchers;
  const watch = JSON.stringify({ id: 1, type: 'watch', match: table.match });
  const hog = socketAt(server).on('error', () => undefined);
  await once(hog, 'open');
  hog.pause();
  hog.send(watch);
  await expect.poll(watchers).toBe(1);

  // It keeps talking, so that it is not cut for silence instead.
  const askForMore = () => {
    for (let request = 0; request < 200; request++) hog.send(watch);
    return watchers();
  };
  await expect.poll(askForMore).toBe(0);
  await play(table, ['11-15']);
});

test('a socket from another site, or with a wrong token, is refused', async () => {
  const server = await startServer();
  const failure = async (headers: Record<string, string>) =>
    String(await once(socketAt(server, headers), 'error'));
  expect(await failure({ Origin: 'https://elsewhere.example' })).toContain('403');
  expect(await failure({ Authorization: 'Bearer wrong' })).toContain('401');
});

test('a link tells a chat app what the game is, and a name stays text', async () => {
  const server = await startServer();
  const maker = await account(server, "Zoë O'Neil");
  const terms = { game: 'frisian', clock: '0.5+1', stake: 25, seat: 0 } as const;
  const { match, code } = await maker.send({ type: 'challenge', ...terms });
  for (const path of [`/match/${match}`, `/join/${code.toLowerCase()}`]) {
    const html = await (await fetch(server.url + path)).text();
    expect(html).toContain(`og:title" content="Zoë O'Neil challenges you to Frisian draughts"`);
    expect(html).toContain('0.5+1, unrated, for 25 coins. You play Black.');
  }
  expect((await fetch(`${server.url}/no/such/page`)).status).toBe(404);
  expect((await fetch(`${server.url}/how-to-play/shogi`)).status).toBe(404);
  expect((await fetch(`${server.url}/computer/russian`)).status).toBe(200);
  expect((await fetch(`${server.url}/computer/ludo`)).status).toBe(404);
});

test('a match of every variant is listed, and downloads as PDN that reads back', async () => {
  const server = await startServer({ 'match.countdown_ms': 0 });
  const [one, other] = [await guest(server), await guest(server)];
  const { games } = await one.get<{ games: { id: GameId; rating_family: string }[] }>('/settings');
  let archive = '';
  for (const { id: game } of games.filter(({ rating_family }) => rating_family === 'overall')) {
    const table = await quickMatch(one, other, { game });
    await play(table, 14);
    expect(await one.get(`/matches?game=${game}`)).toMatchObject({
      matches: [{ id: table.match }],
    });
    await table.seats[1].send({ type: 'resign', match: table.match });
    archive += await (await fetch(`${server.url}/api/v1/matches/${table.match}.pdn`)).text();
  }
  expect(archive.match(/\[Result "2-0"\]\n\[GameType "2[07]"\]/g)).toHaveLength(2);
  expect(archive.match(/\[Result "1-0"\]/g)).toHaveLength(14);
  expect(archive.match(/\[%clk /g)).toHaveLength(16 * 14);
  const report = execFileSync(program, ['pdn', 'check', '-', '--json'], { input: archive });
  expect(JSON.parse(String(report))).toMatchObject({ games: 16, legal: 16, plies: 16 * 14 });
  expect(await (await fetch(`${server.url}/metrics`)).text()).toContain('moves_total 224\n');
});
