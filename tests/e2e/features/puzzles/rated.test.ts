import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Progress, Puzzle } from '../../../../web/src/features/puzzles/api';
import { whenKept, withWorker } from '../../app/offline/steps';
import { account, lostLinks, phone, startServer, type Client } from '../../harness';
import { expectOnPage, expectText, follow, press, visit } from '../../harness/pages';
import { expectBoard, expectStatus, movesListed, settle, touch } from '../match/screen';
import { fromApi, shot, shownId, solve } from './steps';

const shownPuzzle = async (page: Page) => fromApi<Puzzle>(page, `/puzzles/${await shownId(page)}`);

async function expectProgress(page: Page, wanted: Partial<Progress>): Promise<void> {
  await expect.poll(() => fromApi(page, '/me/puzzles')).toMatchObject({ progress: [wanted] });
}

test('a visitor goes from the lobby’s daily puzzle into the stream, and is rated', async () => {
  const page = await visit(await startServer(), '/', { ...phone, allowErrors: [lostLinks] });
  const modules: string[] = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && modules.push(request.url()));
  await page.locator('.lobby-puzzle').scrollIntoViewIfNeeded();
  await expectOnPage(page, 'to move and win');
  expect(modules).toEqual([]);
  await follow(page, 'Daily puzzle');
  const daily = await shownPuzzle(page);
  await settle(page);
  await solve(page, daily);
  await expectText(page.getByTestId('puzzle-rating'), '+');

  // The answer to the second result is lost, after the server has counted it.
  await press(page, 'Next');
  await expect.poll(() => shownId(page)).not.toBe(daily.id);
  const second = await shownId(page);
  await page.route('**/me/puzzles/results', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const lost = page.waitForEvent('requestfailed', (request) => request.method() === 'POST');
  await press(page, 'Hint');
  await expectStatus(page, /Hint: move the piece on \d+/);
  await lost;
  const repeated = page.waitForResponse('**/me/puzzles/results');
  await page.goto(`/puzzles/${second}`);
  await repeated;
  await expectOnPage(page, 'Not rated');
  await expectProgress(page, { tried: 2, solved: 1 });
  await press(page, 'Solution');
  await follow(page, 'Analyse');
  await page.locator('.tree .tree-move').first().waitFor();
});

test('a reload while a wrong move is judged gives no second first try', async () => {
  const server = await startServer();
  const page = await visit(server, '/puzzles', { ...phone, allowErrors: [lostLinks] });
  // A real id with a position whose wrong moves are known.
  const puzzle = { ...(await fromApi<Puzzle>(page, '/puzzles/daily?game=english')), ...shot };
  await page.route(`**/api/v1/puzzles/${puzzle.id}`, (route) => route.fulfill({ json: puzzle }));
  await page.route('**/engine-*.wasm', () => undefined);
  await page.goto(`/puzzles/${puzzle.id}`);
  await expectBoard(page, shot.fen);
  await touch(page, 15, 18);
  await expectStatus(page, /Judging 15-18/);
  await page.goto('about:blank');
  await page.unroute('**/engine-*.wasm');
  await page.goto(`/puzzles/${puzzle.id}`);
  await expectStatus(page, /15-18 fails to 23x7/);
  await expect.poll(() => movesListed(page)).toEqual([]);
  await solve(page, shot);
  await expectStatus(page, /Solved/);
  await expectText(page.getByTestId('puzzle-rating'), '−');
  await expectProgress(page, { tried: 1, solved: 0 });
});

test('a run ends after three minutes, and its score is kept but not rated', async () => {
  const page = await visit(await startServer(), '/puzzles', {
    ...phone,
    allowErrors: [lostLinks],
  });
  await page.clock.install();
  await follow(page, 'Three-minute run');
  const answer = page.waitForResponse('**/api/v1/puzzles/run?*');
  await press(page, 'Start the run');
  const { puzzles } = (await (await answer).json()) as { puzzles: Puzzle[] };
  await page.getByRole('grid').waitFor();
  await settle(page);
  for (const puzzle of puzzles.slice(0, 2)) {
    await solve(page, puzzle, () => page.clock.runFor(900));
  }
  await expectOnPage(page, '2 solved');
  await page.clock.fastForward('03:00');
  await expectOnPage(page, 'Time is up. You solved 2.');
  await expectProgress(page, { best_run: 2, tried: 0 });
  await page.locator('.run-solved').first().click();
  await page.getByRole('grid').waitFor();
  await page.goBack();
  await expectOnPage(page, 'Time is up. You solved 2.');
  await follow(page, 'All puzzles');
  await expectOnPage(page, 'Your best is 2.');
});

test('a puzzle that is solved offline counts once, and only for its solver', async () => {
  const server = await startServer();
  const [ada, bob] = [await account(server, 'Ada'), await account(server, 'Bob')];
  const page = await visit(server, '/puzzles', { ...phone, ...withWorker, as: ada });
  const signInAs = ({ cookie }: Client) => {
    const [name = '', value = ''] = cookie?.split(/=(.*)/) ?? [];
    return page.context().addCookies([{ name, value, url: server.url, httpOnly: true }]);
  };
  const stored = () => page.evaluate(() => localStorage.getItem('crownhead.puzzle-batch') ?? '[]');
  await expect.poll(stored).not.toBe('[]');
  await whenKept(page);
  await server.stop();

  await page.reload();
  await follow(page, 'Solve puzzles');
  const id = await shownId(page);
  const kept = (JSON.parse(await stored()) as Puzzle[]).filter((puzzle) => puzzle.id === id);
  await settle(page);
  for (const puzzle of kept) await solve(page, puzzle);
  await expectOnPage(page, 'It will be rated when you are back online.');
  await page.reload();
  expect(await shownId(page)).not.toBe(id);

  await signInAs(bob);
  await server.start();
  await page.goto('/');
  await page.getByRole('link', { name: /Bob/ }).waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  expect(await fromApi(page, '/me/puzzles')).toEqual({ progress: [] });
  await signInAs(ada);
  await Promise.all([page.reload(), (await page.context().newPage()).goto('/')]);
  await expectProgress(page, { tried: 1, solved: 1 });
});
