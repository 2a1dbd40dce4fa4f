// Tournaments as a program uses them, and their files as other programs read them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { clean, verdict } from '../coins/audit';
import { account, guest, program, startServer, type Client, type Server } from '../harness';
import { makeTournament, tournamentAs } from './steps';

const download = async (server: Server, id: string, file: string) =>
  (await fetch(`${server.url}/api/v1/tournaments/${id}/${file}`)).text();

/** What the command prints, with a file of that text as its last argument. */
function withFile(text: string, ...words: string[]): unknown {
  const folder = mkdtempSync(join(tmpdir(), 'crownhead-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'file'), text);
  const options = { encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(program, [...words, '--json', join(folder, 'file')], options));
}

async function resignNext(loser: Client, id: string): Promise<void> {
  const { match } = await loser.next('paired');
  await expect.poll(async () => (await loser.snapshot(match)).phase).toBe('playing');
  await loser.send({ type: 'resign', match });
  await expect.poll(async () => (await tournamentAs(loser, id)).me?.board?.match).not.toBe(match);
}

test('a Swiss’s table is paired again by `pair` as the server then pairs it', async () => {
  const server = await startServer();
  const names = ['-Ash', 'Birch', 'Çedar', 'Elm', 'Fir'];
  const players: Client[] = [];
  for (const name of names) players.push(await account(server, name));
  const [ash, birch] = players as [Client, Client];
  const terms = { format: 'swiss', rounds: 3, game: 'chess', name: 'The "Open"' } as const;
  const id = await makeTournament(ash, terms, players);
  await ash.request('POST', `/tournaments/${id}/start`);
  for (const loser of [ash, birch]) await resignNext(loser, id);
  await ash.request('PUT', `/tournaments/${id}/boards/0/result`, { result: 'draw' });

  const games = await download(server, id, 'games');
  expect(withFile(games, 'pgn', 'check')).toMatchObject({ games: 2, errors: [] });
  expect(games).toMatch(/"The \\"Open\\""[^]*\[Round "1"][^]*\[Result "1\/2-1\/2"]/);
  const rows = (await download(server, id, 'table.csv')).trimEnd().split('\r\n');
  expect(rows).toHaveLength(6);
  expect(rows).toContainEqual(expect.stringMatching(/^\d,"'-Ash",1500,0.5,1,/));
  expect(rows).toContainEqual(expect.stringMatching(/^\d,"Fir",1500,1,0,,.*,bye 1$/));

  const next = withFile(await download(server, id, 'table.trf'), 'pair') as { pairs: number[][] };
  await ash.request('POST', `/tournaments/${id}/rounds`, { round: 2 });
  const boards = async () =>
    (await ash.get<Got<'/tournaments/{id}/boards'>>(`/tournaments/${id}/boards?round=2`)).boards;
  await expect.poll(boards).toHaveLength(2);
  const numbers = (await boards()).map((one) =>
    one.players.map((it) => names.indexOf(it.name) + 1),
  );
  expect(numbers).toEqual(next.pairs);
  expect(verdict(server)).toMatchObject(clean);
});

test('the engine’s ballot is played from both sides, and downloads as PDN', async () => {
  const server = await startServer();
  const [ash, birch] = [await account(server, 'Ash'), await guest(server)];
  const id = await makeTournament(ash, { game: 'russian', ballots: true, pause_ms: 0 }, [
    ash,
    birch,
  ]);
  await ash.request('POST', `/tournaments/${id}/start`);
  for (let leg = 0; leg < 2; leg++) await resignNext(birch, id);
  const { phase, standings } = await tournamentAs(ash, id);
  expect([phase, ...standings.map(({ points }) => points)]).toEqual(['finished', 2, 0]);
  expect(standings[0]?.results.map(({ seat }) => seat)).toEqual([0, 1]);
  const games = await download(server, id, 'games');
  expect(withFile(games, 'pdn', 'check')).toMatchObject({ games: 2, errors: [] });
  const starts = games.match(/\[FEN .*/g);
  expect(starts).toEqual([expect.any(String), starts?.[0]]);
});

test('an admin’s arena makes its successor as it starts, and a repeated request makes none', async () => {
  const server = await startServer();
  const ash = await account(server, 'Ash');
  const starts_at = Date.now();
  const terms = { format: 'arena', minutes: 55, visibility: 'public', key: 'hourly' } as const;
  const make = () => makeTournament(ash, { ...terms, starts_at, repeat: 'hour' });
  await expect(make()).rejects.toMatchObject({ code: 'forbidden' });
  execFileSync(program, ['account', 'role', 'Ash', 'admin', server.place]);
  expect(await make()).toBe(await make());
  const listed = async () => (await ash.get<Got<'/tournaments'>>('/tournaments')).tournaments;
  await expect.poll(listed).toMatchObject([
    { name: 'Club night', phase: 'playing' },
    { name: 'Club night', phase: 'waiting', starts_at: starts_at + 3_600_000 },
  ]);
  expect(verdict(server)).toMatchObject(clean);
});
