// The library, the explorer and a player's games, as an operator and a program use them.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import {
  account,
  beat,
  type Client,
  getReady,
  guest,
  password,
  play,
  quickMatch,
  type Server,
  startServer,
  visitor,
} from '../harness';
import { crownhead, scratchFolder } from '../harness/operator';
import { idOf, refused, staff } from '../people/steps';

const played = async (client: Client, query: string) =>
  (await client.get<Got<'/explorer/{game}'>>(`/explorer/${query}`)).moves.map(
    ({ move, games }) => `${move} ${games}`,
  );

const upload = (server: Server, client: Client, body: string | Uint8Array<ArrayBuffer>) =>
  fetch(`${server.url}/api/v1/admin/imports?name=club.pgn`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${client.token}` },
    body,
  });

/** All that the server sends in answer, until it closes the connection. */
async function exchange(server: Server, request: string): Promise<string> {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  let answer = '';
  socket.on('data', (bytes: Buffer) => (answer += bytes.toString()));
  socket.write(request);
  await once(socket, 'end');
  socket.destroy();
  return answer;
}

test('the command imports beside a server, names a faulty game, and takes it all back', async () => {
  const server = await startServer();
  const reader = await visitor(server);
  const file = join(scratchFolder(), 'club.pdn');
  const names = '[White "Müller"]\n[Black "Sørensen"]\n[Event "Für König und Vaterländer"]\n';
  const games = ['32-28 18-23 2-0', '32-28 19-29 0-2', '31-26 1-1'];
  writeFileSync(file, games.map((moves) => `${names}1. ${moves}\n\n`).join(''), 'latin1');
  const run = () =>
    crownhead('library', 'import', file, '--variant=international', server.place, '--json');

  const first = run();
  expect(JSON.parse(first.stdout)).toMatchObject({ games: 3, added: 2 });
  expect([first.status, first.stderr]).toEqual([1, expect.stringContaining('game 2, line 9')]);
  expect(JSON.parse(run().stdout)).toMatchObject({ games: 3, added: 0 });
  expect(await played(reader, 'international')).toEqual(['31-26 1', '32-28 1']);
  expect(await reader.get('/library?player=muller&limit=1')).toMatchObject({
    games: [{ first: 'Müller', score: 'first' }],
    next: 1,
  });

  expect(crownhead('library', 'imports', server.place).stdout).toMatch(
    /1 .* 3 +2 +done +club.pdn/,
  );
  expect(crownhead('library', 'take-back', '1', server.place).stdout).toBe('Removed 2 games.\n');
  expect(await played(reader, 'international')).toEqual([]);
  await refused(reader.get('/library/games/1'), 'unknown_record');
});

test('only an admin is given room for a file, and only up to the limit', async () => {
  const server = await startServer();
  const [admin, warden] = [await staff(server, 'Chief', 'admin'), await staff(server, 'Warden')];
  const announce = (token: string | null, bytes: number) =>
    exchange(
      server,
      `POST /api/v1/admin/imports?name=a HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${token}\r\n` +
        `Content-Length: ${bytes}\r\n\r\n`,
    );
  expect(await announce('nobody', 1 << 20)).toMatch(/^HTTP\/1.1 401/);
  expect(await announce(warden.token, 1 << 20)).toMatch(/^HTTP\/1.1 403/);
  expect(await announce(admin.token, (64 << 20) + 1)).toMatch(/^HTTP\/1.1 413/);
  expect((await upload(server, warden, '1. e4 *')).status).toBe(403);
  for (const body of ['', 'Dear members,', new Uint8Array([0x31, 0x2e, 0xff])]) {
    expect(await (await upload(server, admin, body)).json()).toMatchObject({ code: 'bad_file' });
  }

  const games = Array.from({ length: 2000 }, (_, round) => `[Round "${round}"]\r\n1. e4 e5 *\r\n`);
  const answer = await upload(server, admin, `\uFEFF${games.join('\r\n')}\r\n1. e5 *`);
  expect(await answer.json()).toMatchObject({ added: 2000, faults: [{ game: 2001 }] });
  expect(await played(admin, 'chess')).toEqual(['e4 2000']);
});

test('searches are limited, and browsing is not', async () => {
  const reader = await visitor(
    await startServer({ 'limits.rate': true, 'limits.searches_per_minute': 1 }),
  );
  await reader.get('/library?player=a');
  await refused(reader.get('/library?year=1946'), 'rate_limited');
  expect(await reader.get('/library')).toEqual({ games: [], next: null });
});

test('the site’s explorer has public matches only, and is closed to those who play', async () => {
  const server = await startServer();
  const [one, other] = [await account(server, 'Ada'), await account(server, 'Bo')];
  const table = await quickMatch(one, other);
  await play(table, ['11-15', '23-19']);
  await refused(one.get('/explorer/english'), 'in_match');
  expect(await played(one, 'chess')).toEqual([]);
  expect(await played(await visitor(server), 'english?source=site')).toEqual([]);
  await table.seats[1].send({ type: 'resign', match: table.match });

  const { match, code } = await one.send({
    type: 'challenge',
    game: 'english',
    clock: '5+3',
    seat: 0,
  });
  await other.send({ type: 'join', code });
  await Promise.all([getReady(one, match), getReady(other, match)]);
  await play({ match, seats: [one, other] }, ['9-13', '22-18', '10-15']);
  await one.send({ type: 'resign', match });

  const winner = await idOf(table.seats[0]);
  expect(await played(one, 'english?source=site')).toEqual(['11-15 1']);
  expect(await played(one, `english?player=${await idOf(one)}`)).toEqual(['11-15 1']);
  expect(await played(one, `english?player=${winner}&side=second`)).toEqual([]);
  expect(await played(one, 'english')).toEqual([]);
  const results = `/players/${await idOf(one)}/results`;
  expect(await one.get(results)).toMatchObject({
    openings: [{ moves: ['9-13', '22-18', '10-15'], losses: 1 }],
  });
  expect(await other.get(results)).toMatchObject({ openings: [] });

  await table.seats[0].request('DELETE', '/me', { password });
  const { examples } = await table.seats[1].get<Got<'/explorer/{game}'>>(
    '/explorer/english?source=site',
  );
  expect(examples).toMatchObject([{ match: table.match, score: 'first' }]);
  expect(['Ada', 'Bo']).not.toContain(examples[0]?.first);
});

test('a player’s matches are filtered, and come as one file that reads back', async () => {
  const server = await startServer();
  const [own, one, other] = [await guest(server), await guest(server), await guest(server)];
  const won = await beat(own, one);
  const lost = await beat(other, own, { game: 'russian' });
  const chess = await beat(own, other, { game: 'chess' });
  const path = `/players/${await idOf(own)}/matches`;
  const ids = async (query: string) =>
    (await own.get<Got<'/players/{id}/matches'>>(`${path}?${query}`)).matches.map(({ id }) => id);
  const day = (shift: number) =>
    new Date(Date.now() + shift * 86_400_000).toISOString().slice(0, 10);

  expect(await ids('result=win')).toEqual([chess, won]);
  expect(await ids(`opponent=${await idOf(other)}&result=loss`)).toEqual([lost]);
  expect(await ids('game=chess')).toEqual([chess]);
  expect([...(await ids('side=first')), ...(await ids('side=second'))]).toHaveLength(3);
  expect(await ids(`from=${day(-1)}&to=${day(0)}`)).toHaveLength(3);
  expect(await ids(`to=${day(-2)}`)).toEqual([]);
  await refused(ids('from=2026-02-30'), 'bad_query');

  const answer = await fetch(`${server.url}/api/v1${path}.pdn`);
  expect(answer.headers.get('transfer-encoding')).toBe('chunked');
  const text = await answer.text();
  const file = join(scratchFolder(), 'own.pdn');
  writeFileSync(file, text);
  expect(crownhead('pdn', 'check', file).stdout).toBe('2 games, 2 legal, 4 plies\n');
  const plain = await exchange(server, `GET /api/v1${path}.pdn HTTP/1.0\r\n\r\n`);
  expect(plain.slice(plain.indexOf('\r\n\r\n') + 4)).toBe(text);
  const head = `HEAD /api/v1${path}.pdn HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`;
  expect(await exchange(server, head)).toMatch(/^HTTP\/1.1 200 [^[]*\r\n\r\n$/);
});
