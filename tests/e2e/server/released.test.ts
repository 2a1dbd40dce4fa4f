// Databases that released versions made must open, whole, in every later one.
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { clean, verdict } from '../coins/audit';
import { Client, getReady, password, play, Server, startServer } from '../harness';
import { databaseIn, sql } from '../harness/operator';

interface Page {
  matches: { id: string; game: string; result: object }[];
}

async function serve(version: number, beforehand = ''): Promise<Server> {
  const server = new Server();
  onTestFinished(() => server.dispose());
  const released = join(import.meta.dirname, `released/version-${version}.db`);
  copyFileSync(released, databaseIn(server.dataDir));
  expect(sql(databaseIn(server.dataDir), 'PRAGMA user_version')).toBe(String(version));
  if (beforehand) sql(databaseIn(server.dataDir), beforehand);
  await server.start();
  return server;
}

async function signIn(server: Server, name: string): Promise<Client> {
  const client = new Client(server.url);
  onTestFinished(() => client.disconnect());
  await client.request('POST', '/sessions', { name, password });
  return client;
}

const coinsOf = (...clients: Client[]) =>
  Promise.all(clients.map(async (client) => (await client.me()).coins));

const liveMatchOf = async (client: Client) => (await client.connect()).match ?? '';

async function pastMatchesOf(client: Client): Promise<Page['matches']> {
  return (await client.get<Page>(`/players/${(await client.me()).id}/matches`)).matches;
}

// In both versions, Winner beat Проигравший in a rated game for 50 coins, and they are two plies
// into a private one for 100. Backer won with 30 on the first and has 20 on the second, and signed
// in as a guest who had lost a Russian game.
async function expectDraughtsPlayers(server: Server, backersCoins: number, guestId: number) {
  const winner = await signIn(server, 'Winner');
  const loser = await signIn(server, 'Проигравший');
  const backer = await signIn(server, 'Backer');
  expect(await coinsOf(winner, loser, backer)).toEqual([950, 850, backersCoins]);
  expect((await winner.me()).ratings.english?.rating).toBeCloseTo(1662.3, 1);
  expect((await backer.me()).ratings.russian?.rating).toBeCloseTo(1337.7, 1);
  expect(await backer.get(`/players/${guestId}`)).toMatchObject({ name: 'Backer' });
  expect(await pastMatchesOf(backer)).toMatchObject([{ game: 'russian' }]);
  const [first] = await pastMatchesOf(winner);
  expect(await winner.snapshot(first?.id ?? '')).toMatchObject({
    rated: true,
    stake: 50,
    moves: ['11-15', '22-18', '15x22'],
  });
  expect(await winner.get('/explorer/english?source=site')).toMatchObject({
    moves: [{ move: '11-15', games: 1, second: 1 }],
  });

  const match = await liveMatchOf(winner);
  expect(await liveMatchOf(loser)).toBe(match);
  expect(await winner.snapshot(match)).toMatchObject({
    moves: ['32-28', '19-23'],
    seats: [{ name: 'Winner' }, { name: 'Проигравший', backing: 20 }],
  });
  await play({ match, seats: [winner, loser] }, ['28x19', '14x23']);
  await winner.send({ type: 'resign', match });
  expect(await coinsOf(winner, loser, backer)).toEqual([950, 1050, backersCoins + 20]);
}

test.each([1, 2])('version %i is brought to the schema of a new database', async (version) => {
  const schemaOf = ({ dataDir }: Server) =>
    sql(databaseIn(dataDir), 'PRAGMA user_version; SELECT sql FROM sqlite_schema ORDER BY name');
  const old = await serve(version);
  expect(schemaOf(old)).toBe(schemaOf(await startServer()));
  expect(verdict(old)).toMatchObject(clean);
});

test.each([1, 2])('version %i keeps its old sessions, and guards its names', async (version) => {
  const token = 'a token from long ago';
  const hash = execFileSync('b2sum', ['-l', '256'], { input: token, encoding: 'utf8' }).slice(
    0,
    64,
  );
  const server = await serve(
    version,
    `INSERT INTO sessions (player, token_hash, created_at)
     SELECT id, '${hash}', 0 FROM players WHERE name = 'Winner'`,
  );
  const winner = Object.assign(new Client(server.url), { token });
  expect((await winner.me()).name).toBe('Winner');

  // Nothing tells whether this cookie is Secure, so it is not replaced by one that may not be.
  const headers = { cookie: `crownhead_session=${token}` };
  const visit = await fetch(`${server.url}/api/v1/sessions/current`, { headers });
  expect(visit.headers.getSetCookie()).toEqual([]);

  const signUp = (name: string) =>
    new Client(server.url).request('POST', '/accounts', { name, password });
  for (const name of ['Winner', 'Winn\u0435r']) {
    await expect(signUp(name)).rejects.toMatchObject({ code: 'name_taken' });
  }
});

test('version 1 has its accounts, ratings, coins and live match', async () => {
  const server = await serve(1);
  const listings = () => sql(databaseIn(server.dataDir), 'SELECT match, game, code FROM listings');
  const [match, code] = ['eu7p88uxguys', 'HWDNAM'];
  expect(listings()).toBe(`${match}|international|${code}`);
  const joiner = await signIn(server, 'Проигравший');
  await joiner.connect();
  expect(await joiner.send({ type: 'join', code })).toMatchObject({ match });
  await expect(joiner.get(`/challenges/${code}`)).rejects.toMatchObject({ code: 'match_full' });

  await expectDraughtsPlayers(server, 980, 4);
  expect(listings()).toBe('');
  expect(verdict(server)).toMatchObject({ ...clean, matches: 3 });
});

// Host lost 10 coins to Backer on the first match, and waits with a challenge for 25.
test('version 2 has its accounts, ratings, coins, live match and challenge', async () => {
  const server = await serve(2);
  await expectDraughtsPlayers(server, 990, 8);

  const [host, joiner] = [await signIn(server, 'Host'), await signIn(server, 'Winner')];
  const [match, code] = [await liveMatchOf(host), 'PWEFPH'];
  expect(await joiner.get(`/challenges/${code}`)).toMatchObject({ id: match, phase: 'waiting' });
  await joiner.connect();
  await joiner.send({ type: 'join', code });
  await Promise.all([getReady(host, match), getReady(joiner, match)]);
  await play({ match, seats: [joiner, host] }, ['14x23']);
  expect((await host.snapshot(match)).result).toEqual({ winner: 0, reason: 'no_moves' });
  expect(await coinsOf(host, joiner)).toEqual([965, 975]);
  expect(verdict(server)).toMatchObject({ ...clean, matches: 6 });
});

// At both tables a guest sat down and got up, Red, Green and Purple moved, and Green resigned.
// Red then resigned the first.
test('version 2 has its Chinese Checkers tables', async () => {
  const server = await serve(2);
  const [red, purple] = [await signIn(server, 'Red'), await signIn(server, 'Purple')];
  const [finished] = await pastMatchesOf(red);
  expect(finished?.result).toEqual({ winner: 2, reason: 'resignation' });
  const match = await liveMatchOf(red);
  await purple.connect();
  for (const id of [finished?.id ?? '', match]) {
    expect(await red.snapshot(id)).toMatchObject({
      moves: ['113-104', '47-48', '56-55'],
      seats: [{ name: 'Red' }, { name: 'Green', withdrawn: { ply: 3 } }, { name: 'Purple' }],
    });
    await red.send({ type: 'watch', match: id, since: 0 });
    await red.next('event', (event) => event.match === id && event.kind === 'unseated');
  }

  await red.send({ type: 'move', match, ply: 3, move: '104-92' });
  await purple.send({ type: 'move', match, ply: 4, move: '55-54' });
  await purple.send({ type: 'resign', match });
  expect((await red.snapshot(match)).result).toEqual({ winner: 0, reason: 'resignation' });
  expect(verdict(server)).toMatchObject({ ...clean, matches: 6 });
});
