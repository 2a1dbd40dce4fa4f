// An archive's way from an admin's file to a reader's board, the explorer, and My games.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { pairAnyone } from '../../accounts/steps';
import { account, beat, desktop, phone, quickMatch, refusals, startServer } from '../../harness';
import { expectOnPage, expectText, fill, follow, press, visit } from '../../harness/pages';
import { idOf, staff } from '../../people/steps';
import { expectMoves, pick } from '../analysis/steps';
import { archive, importGames, openExplorer, pdn } from './steps';

async function expectAll(page: Page, selector: string, texts: string[]): Promise<void> {
  await expect.poll(() => page.locator(selector).allTextContents()).toEqual(texts);
}

test('an admin imports a file, a game is found and opened, and the import is taken back', async () => {
  const server = await startServer();
  const page = await visit(server, '/admin/library', { as: await staff(server, 'Ada', 'admin') });
  const more = Array.from({ length: 20 }, (_, n) => pdn(`P${n}`, 'Q', '2001.??.??', '1. 9-13 *'));
  await page.getByRole('button', { name: 'Choose a file' }).waitFor();
  await pick(page, 'club.pdn', Buffer.from(archive + more.join(''), 'utf8'));
  await expectOnPage(page, 'For example: [White "Zoë"]');
  await press(page, 'Import');
  await expectOnPage(page, 'club.pdn has 25 games: 24 added, 0 already in the library, 1 faulty.');
  await expectOnPage(page, 'Game 5, line 44: White’s move 1, “23-14”');

  await follow(page, '24 games in the library');
  await press(page, 'Next page');
  await expectAll(page, '.row-link', ['P16 – Q', 'P17 – Q', 'P18 – Q', 'P19 – Q']);
  await fill(page, { Player: 'zoe', Year: '1954' });
  await press(page, 'Search');
  await page.reload();
  await expectAll(page, '.row-link', ['Ada – Zoë', 'Zoë – Bea']);
  await expectAll(page, '.rows .badge', ['Black won', 'White won']);
  await follow(page, 'Zoë – Bea');
  await expectMoves(page, '1. 9-14 23-19 2. 11-15 27-23');

  await page.goto('/admin/library');
  await press(page, 'Take back club.pdn');
  await press(page, 'Take back');
  await expectOnPage(page, '24 games were removed.');
  await follow(page, 'Log');
  await expectOnPage(page, 'Ada took an import backclub.pdn');
});

test('the explorer plays by key, finds a transposition, and never shows a late answer', async () => {
  const server = await startServer();
  await importGames(await staff(server, 'Ada', 'admin'), archive);
  const page = await visit(server, '/analysis?game=english', desktop);
  await openExplorer(page);
  const moves = '.explored-moves button';
  await expect.poll(() => page.locator(moves).first().textContent()).toBe('11-15');
  const bar = page.locator('.explored-moves').getByRole('img').first();
  expect(await bar.getAttribute('aria-label')).toBe(
    'Black won 50%, 50% were drawn, and White won 0%',
  );

  const held = new Promise<() => Promise<void>>((hold) => {
    void page.route('**/explorer/**', (route) => hold(() => route.continue()), { times: 1 });
  });
  await press(page, '12-16');
  const release = await held;
  expect(await page.locator(moves).count()).toBe(0);
  await press(page, 'Previous move');
  await press(page, '9-14');
  await expectAll(page, moves, ['23-19']);
  await Promise.all([page.waitForEvent('requestfinished'), release()]);

  await page.locator(moves).press('Enter');
  await expectAll(page, `${moves}:focus`, ['11-15']);
  await press(page, '11-15');
  await expect
    .poll(async () => (await page.locator(moves).allTextContents()).sort())
    .toEqual(['22-17', '27-23']);
  await follow(page, 'Ada – Zoë');
  await expectMoves(page, '1. 11-15 23-19 2. 9-14 22-17');
  await expectText(page.locator('.tree [aria-current="true"]'), '9-14');
});

test('a player filters and downloads their games, and explores them but not while playing', async () => {
  const server = await startServer(pairAnyone);
  const [ada, bea] = [await account(server, 'Ada'), await account(server, 'Bea')];
  await beat(ada, bea);
  await beat(bea, ada);
  await beat(ada, await account(server, 'Cy'), { game: 'chess' });
  const options = { ...phone, as: ada, allowErrors: [refusals] };
  const page = await visit(server, `/players/${await idOf(ada)}`, options);
  await follow(page, 'My games');
  await expectOnPage(page, '2 wins · 0 draws · 1 loss');
  await fill(page, { Opponent: 'be' });
  await press(page, 'Bea');
  await page.getByLabel('Result', { exact: true }).selectOption('Lost');
  await page.reload();
  await expectAll(page, '.outcome', ['Lost']);
  const saving = page.waitForEvent('download');
  await follow(page, 'PDN (1)');
  const file = Buffer.concat(await (await (await saving).createReadStream()).toArray()).toString();
  expect(file.match(/\[Result /g)).toHaveLength(1);
  await press(page, 'Clear the filters');
  await page.getByRole('radio', { name: 'Results' }).check();
  await expectText(
    page.getByRole('region', { name: 'By clock' }),
    '5+32 wins · 0 draws · 1 loss67%',
  );

  const { match } = await quickMatch(ada, bea, { game: 'chess' });
  await page.goto('/analysis?game=chess');
  await openExplorer(page);
  await expectOnPage(page, 'The explorer is closed');
  await bea.send({ type: 'abort', match });
  await press(page, 'Whose games: Library');
  await page.getByRole('radio', { name: 'A player' }).check();
  await press(page, 'Ada');
  await press(page, 'Done');
  await expectAll(page, '.explorer [role="status"]', ['1 game']);
});
