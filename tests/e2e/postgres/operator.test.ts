// PostgreSQL as an operator meets it: moving a site there, an outage, and what is refused.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { pairAnyone, refused, signIn, stranger } from '../accounts/steps';
import { account, beat, guest, play, Postgres, program, quickMatch } from '../harness';
import { Server, startServer, type Client } from '../harness';

const postgres = Postgres.temporary();
afterAll(() => postgres.remove());

function run(...words: string[]) {
  return spawnSync(program, words, { encoding: 'utf8', timeout: 50_000 });
}

const move = (from: Server, url: string) => run('move', from.place, `--database=${url}`);
const tablesIn = (url: string) =>
  Postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'");

async function comeBack(client: Client, server: Server): Promise<Client> {
  const again = stranger(server);
  again.token = client.token;
  await again.connect();
  return again;
}

test('a site moves whole, and its players play on', async () => {
  const old = await startServer({ ...pairAnyone, 'rating.leaderboard_games': 1 });
  const [ada, bea] = [await account(old, 'Ада "{\\}"'), await account(old, 'NULL')];
  await beat(ada, bea, { stake: 50 });
  const table = await quickMatch(ada, bea, { stake: 10 });
  await play(table, ['11-15', '23-19']);
  await (await guest(old)).request('DELETE', '/sessions/current');
  // Enough games for the explorer to index them.
  const games = Array.from({ length: 300 }, (_, round) => `[Round "${round}"] 1. e4 1-0\n\n`);
  execFileSync(program, ['library', 'import', '-', old.place], { input: games.join('') });
  const before = [await ada.me(), await ada.get('/leaderboards/overall')];

  const url = postgres.createDatabase();
  expect(move(old, url).stderr).toContain('Another server is using the data folder');
  await old.stop();
  const audited = run('audit', old.place).stdout;
  expect(move(old, url)).toMatchObject({ status: 0, stderr: '' });
  expect(run('audit', `--database=${url}`).stdout).toBe(audited);
  expect(move(old, url).stderr).toContain('already holds a site');

  const settings = { 'rating.leaderboard_games': 1 };
  const server = await startServer(settings, [`--database=${url}`]);
  const black = await comeBack(table.seats[0], server);
  const white = await comeBack(table.seats[1], server);
  const adaNow = table.seats[0] === ada ? black : white;
  expect([await adaNow.me(), await adaNow.get('/leaderboards/overall')]).toEqual(before);
  expect(await black.get('/explorer/chess')).toMatchObject({
    moves: [{ games: 300, first: 300 }],
  });
  await play({ match: table.match, seats: [black, white] }, ['8-11', '22-17']);
  await black.send({ type: 'resign', match: table.match });
  await guest(server);
  expect(Postgres.sql(url, 'SELECT id FROM sessions ORDER BY id')).toBe('1\n2\n4');
  expect(run('audit', server.place).stdout).toMatch(/^2 matches, 3 rating steps.*: 0 problems/);
});

test('a database of version 1 moves, unless it fails its audit', async () => {
  const old = new Server();
  onTestFinished(() => old.dispose());
  const file = join(old.dataDir, 'crownhead.db');
  const released = join(import.meta.dirname, '../server/released/version-1.db');
  const url = postgres.createDatabase();
  expect(move(old, url).stderr).toContain('there is no such file');
  expect(existsSync(file)).toBe(false);

  copyFileSync(released, file);
  spawnSync('sqlite3', [file, 'UPDATE ratings SET games = 9']);
  expect(move(old, url).stderr).toContain('fails its audit. Nothing was moved.');
  expect(tablesIn(url)).toBe('0');

  copyFileSync(released, file);
  expect(move(old, url).stdout).toMatch(/3 matches.*: 0 problems\n.*3 matches.*: 0 problems\n/);
  const server = await startServer({}, [`--database=${url}`]);
  const loser = stranger(server);
  expect((await signIn(loser, 'Проигравший')).player.coins).toBe(850);
  await loser.send({ type: 'resign', match: (await loser.connect()).match ?? '' });
  expect((await signIn(stranger(server), 'Winner')).player.coins).toBe(1150);
  expect(run('audit', server.place).status).toBe(0);
});

test('a match goes on by itself after PostgreSQL has crashed', async () => {
  const server = await startServer({}, [`--database=${postgres.createDatabase()}`]);
  const table = await quickMatch(await guest(server), await guest(server));
  await play(table, ['11-15', '23-19']);
  const third = () =>
    table.seats[0].send({ type: 'move', match: table.match, ply: 2, move: '8-11' });

  await postgres.kill();
  try {
    await refused(third(), 'storage_failed');
    await refused(table.seats[0].me(), 'storage_failed');
  } finally {
    await postgres.start();
  }
  await expect.poll(() => third().then(() => 'ok', String)).toBe('ok');
  expect(run('audit', server.place).status).toBe(0);
});

test('a second server is refused, and no message shows the password', async () => {
  const url = postgres.createDatabase().replace('crownhead@', 'crownhead:hunter2@');
  const server = await startServer({}, [`--database=${url}`]);
  const printed = (...words: string[]) => {
    const { status, stdout, stderr } = run(...words);
    expect(stdout + stderr).not.toContain('hunter2');
    return `${status} ${stderr}`;
  };
  const serve = (...flags: string[]) => printed('serve', '--listen=127.0.0.1:0', ...flags);

  expect(serve(server.place)).toMatch(/^1 .*Another server is using the database postgresql:/);
  expect(serve(`${server.place}_gone`)).toMatch(/^1 .*_gone" does not exist/);
  expect(serve(`${server.place}?what`)).toMatch(/^2 .*URL can't be read/);
  expect(serve(server.place, `--data=${server.dataDir}`)).toMatch(/^2 .*excludes/);
  expect(serve(`--data=${url}`)).toMatch(/^2 .*A URL goes with --database/);
  expect(printed('audit', `${server.place}_gone`, '--json')).toMatch(/^1 /);
  expect(printed('audit', url)).toMatch(/^2 /);
  expect(printed(url)).toMatch(/^2 /);
  expect(server.output).toContain('postgresql://');
  expect(server.output).not.toContain('hunter2');
});
