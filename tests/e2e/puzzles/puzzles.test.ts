// Puzzles as a program uses them.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { account, Client, guest, password, program, startServer } from '../harness';

type Puzzle = Got<'/puzzles/next'>;
type Report = Got<'/me/puzzles'> & { results: { counted: boolean; after: number }[] };

const report = (solver: Client, solved: boolean, ...puzzles: Puzzle[]) =>
  solver.request<Report>('POST', '/me/puzzles/results', {
    results: puzzles.map(({ id }) => ({ id, solved })),
  });

const batch = async (solver: Client, query: string) =>
  (await solver.get<Got<'/puzzles/batch'>>(`/puzzles/batch?${query}`)).puzzles;

const mean = (puzzles: Puzzle[]) =>
  puzzles.reduce((sum, { rating }) => sum + rating, 0) / puzzles.length;

test('only a first try is rated, for both sides, and the stream follows the rating', async () => {
  const server = await startServer();
  const solver = await guest(server);
  const daily = await solver.get<Puzzle>('/puzzles/daily?game=english');
  const [first, again] = await Promise.all([
    report(solver, false, daily),
    report(solver, false, daily),
  ]);
  expect([first, again].filter(({ results }) => results[0]?.counted)).toHaveLength(1);
  expect(first.progress[0]?.rating).toBeLessThan(1000);
  expect((await report(solver, true, daily)).progress).toMatchObject([{ tried: 1, solved: 0 }]);
  const played = await solver.get<Puzzle>('/puzzles/daily?game=english');
  expect(played).toMatchObject({ id: daily.id, plays: 1 });
  expect(played.rating).toBeGreaterThanOrEqual(daily.rating);

  const easy = await batch(solver, 'game=english&count=30');
  await report(solver, true, ...easy);
  const harder = await batch(solver, 'game=english&count=30');
  expect(mean(harder)).toBeGreaterThan(mean(easy) + 100);
  expect(harder.filter(({ id }) => easy.some((one) => one.id === id))).toEqual([]);
  expect((await solver.me()).ratings.english).toBeUndefined();

  for (const { themes } of await batch(solver, 'game=russian&theme=shot')) {
    expect(themes).toContain('shot');
  }
  await expect(solver.get('/puzzles/next?game=whot')).rejects.toMatchObject({
    code: 'unknown_puzzle',
  });
  await expect(solver.get('/puzzles/next')).rejects.toMatchObject({ code: 'bad_query' });
});

test('a guest’s progress joins the account’s, is in its download, and goes with it', async () => {
  const server = await startServer();
  const [ash, visitor] = [await account(server, 'Ash'), await guest(server)];
  const [one, two] = (await batch(ash, 'game=english')) as [Puzzle, Puzzle];
  const chess = await batch(ash, 'game=chess&count=1');
  const own = (await report(ash, false, one)).progress[0];
  const brought = (await report(visitor, true, one, two, ...chess)).progress[0];
  await visitor.request('POST', '/me/puzzles/runs', { game: 'english', score: 9 });
  await visitor.request('POST', '/me/puzzles/runs', { game: 'english', score: 4 });
  await visitor.request('POST', '/sessions', { name: 'Ash', password });

  const { puzzles } = await ash.get<Got<'/me/export'>>('/me/export');
  expect(puzzles.tries).toHaveLength(3);
  expect(puzzles.progress).toMatchObject([
    { game: 'chess', rating: brought?.rating, tried: 1, solved: 1 },
    { game: 'english', rating: own?.rating, tried: 2, solved: 1, best_run: 9 },
  ]);
  await ash.request('DELETE', '/me', { password });
  expect(await new Client(server.url).get(`/puzzles/${one.id}`)).toMatchObject({ plays: 2 });
});

test('an operator adds puzzles once, and a file with a wrong move adds none', async () => {
  const server = await startServer();
  const folder = mkdtempSync(join(tmpdir(), 'crownhead-puzzles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'own.tsv');
  const words = ['puzzles', 'add', file, server.place];
  const sound = 'tictactoe\txx./oo./...\tc3\t600\t\r\n';
  writeFileSync(file, `${sound}chess\t7k/8/6K1/8/8/8/8/R7 w - - 0 1\tRb8#\t600\tmate\r\n`);
  const refused = spawnSync(program, words, { encoding: 'utf8' });
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringMatching(/puzzle 2.*Rb8/s)]);

  writeFileSync(file, '\uFEFFchess\t7k/8/6K1/8/8/8/8/R7 w - - 0 1\ta1a8\t3400\tmate\r\n');
  const add = () => execFileSync(program, words, { encoding: 'utf8' });
  expect([add(), add()]).toEqual([
    expect.stringMatching(/^Added 1 of 1/),
    expect.stringMatching(/^Added 0 of 1/),
  ]);
  const { games } = await new Client(server.url).get<Got<'/puzzles'>>('/puzzles');
  expect(games.find(({ game }) => game === 'chess')?.puzzles).toBe(151);
  expect(games.map(({ game }) => game)).not.toContain('tictactoe');
});
