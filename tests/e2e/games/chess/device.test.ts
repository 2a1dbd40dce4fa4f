import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { whenKept, withWorker } from '../../app/offline/steps';
import { analysis, expectMoves, pick } from '../../features/analysis/steps';
import {
  challenge,
  expectStatus,
  movesListed,
  openMatch,
  touch,
} from '../../features/match/screen';
import { guest, phone, play, startServer } from '../../harness';
import { expectOnPage, expectText, fill, follow, press, visit } from '../../harness/pages';

async function choose(page: Page, item: string): Promise<void> {
  await press(page, 'Menu');
  await page.getByRole('dialog').getByRole('button', { name: item }).click();
}

test('Stockfish is fetched only when needed, and from a first visit on it plays offline', async () => {
  const server = await startServer();
  const idle = await visit(server, '/sign-in', withWorker);
  const isKept = (page: Page) =>
    page.evaluate(async () => {
      const requests = await (await caches.open('site')).keys();
      return requests.filter(({ url }) => url.includes('stockfish')).length === 2;
    });
  await whenKept(idle);
  expect(await isKept(idle)).toBe(false);

  const page = await visit(server, '/computer/chess', { ...withWorker, ...phone });
  const licence = await page.getByRole('link', { name: 'licence' }).getAttribute('href');
  expect(await (await page.request.get(licence ?? '')).text()).toContain('GNU GENERAL PUBLIC');
  await expect.poll(() => isKept(page), { timeout: 40_000 }).toBe(true);
  await whenKept(page);
  await server.stop();

  await page.goto('/computer/chess960');
  await press(page, 'Start the game');
  await page.getByRole('grid').waitFor();
  await touch(page, 'e2', 'e4');
  await expect.poll(() => movesListed(page)).toHaveLength(2);
  const board = () => page.getByRole('grid').ariaSnapshot();
  await page.waitForTimeout(300);
  const before = await board();
  await page.reload();
  await expect.poll(board).toBe(before);
  await press(page, 'Hint');
  await expectStatus(page, /Hint: \S/);
}, 120_000);

test('one tap reviews a match; its blunder is tried again, and the export has the review', async () => {
  const server = await startServer();
  const table = await challenge([await guest(server), await guest(server)], { game: 'chess' });
  await play(table, ['e4', 'e5', 'Qh5', 'Nc6', 'Bc4', 'Nf6', 'Qxf7#']);
  const page = await openMatch(server, table, 1, phone);
  await follow(page, 'Review');
  const review = page.getByRole('region', { name: 'Review' });
  await press(page, 'Retry Black’s errors');
  await expectText(review, 'Nf6?? was played');
  await touch(page, 'a7', 'a6');
  await expectText(review, 'It allows checkmate in 1');
  await press(page, 'Try again');
  await touch(page, 'g7', 'g6');
  await press(page, 'Finish');
  await choose(page, 'Export');
  const exported = await page.getByLabel('The game, as PGN').inputValue();
  expect(exported.replace(/\s/g, ' ')).toMatch(
    /Stockfish.*Nf6 \$4 .*allows mate in 1: 4\. Qxf7#.* 1-0/,
  );
});

test('a PGN file opens among draughts, takes a variation and a note, and is kept', async () => {
  const page = await analysis('?game=english&moves=11-15', phone);
  const file = '[White "Ada"] 1.e4 e5 (1...-- 2.d4) 2.♘f3 1-0 [White "Bo"] 1. d4 Kd7 *';
  await press(page, 'Open');
  await pick(page, 'club.pgn', Buffer.from(file));
  await expectOnPage(page, 'Black’s move 1, “Kd7”: No such king can go to d7.');
  await page.getByRole('button', { name: /Ada/ }).click();
  await expectMoves(page, '1. e4 e5 1… -- 2. d4 2. Nf3');
  await page.locator('.tree').getByRole('button', { name: '--' }).click();
  await page.locator('.engine-score').waitFor();
  await touch(page, 'c2', 'c4');
  await press(page, 'Annotate this move');
  await page.getByRole('dialog').getByLabel('Comment').fill('Two\nlines');
  await page.reload();
  await expectMoves(page, '1. e4 e5 1… -- 2. d4 2. c4 2. Nf3');
  expect(await page.locator('.tree-comment').textContent()).toBe('Two\nlines');

  await press(page, 'Open');
  await page.getByRole('button', { name: /^English draughts/ }).click();
  await expectMoves(page, '1. 11-15');
  await expectText(page.getByRole('group', { name: 'Best line' }), '-');
});

test('the editor holds a position that is not possible yet, across a reload', async () => {
  const page = await analysis('?game=chess', phone);
  const place = async (piece: string, square: string) => {
    await page.getByRole('radio', { name: piece }).check();
    await touch(page, square);
  };
  await choose(page, 'Set up a position');
  await press(page, 'Clear');
  await place('White king', 'e1');
  await place('White rook', 'a1');
  await page.reload();
  await expectText(page.getByRole('alert'), 'Black has no king.');
  expect(await page.getByRole('button', { name: 'Analyse' }).isDisabled()).toBe(true);
  await place('Black king', 'h8');
  await page.getByRole('switch', { name: 'White O-O-O' }).check();
  const field = page.getByLabel('The position, as FEN');
  expect(await field.inputValue()).toBe('7k/8/8/8/8/8/8/R3K3 w Q - 0 1');

  await fill(page, { 'The position, as FEN': '7k/8/6K1/8/8/8/8/R7 w' });
  await press(page, 'Analyse');
  await expectText(page.locator('.engine-score'), '#1');
  await touch(page, 'a1', 'a8');
  await expectOnPage(page, 'White wins: checkmate.');
});

test('a diagram’s move is tried', async () => {
  const page = await visit(await startServer(), '/how-to-play/chess', phone);
  const diagram = page.getByRole('figure', { name: 'A new queen' });
  await diagram
    .getByRole('img', { name: 'White: Pawn on e7, King on e1. Black: King on b3.' })
    .waitFor();
  const grid = diagram.getByRole('grid');
  await expect
    .poll(async () => {
      if ((await grid.count()) === 0)
        await diagram.getByRole('button', { name: 'Try it' }).click();
      return grid.count();
    })
    .toBe(1);
  for (const [piece, words] of [
    ['Rook', 'here the move is e8=Q'],
    ['Queen', 'Well done!'],
  ] as const) {
    for (const square of ['e7', 'e8']) await grid.locator(`[data-name="${square}"]`).tap();
    await diagram.getByRole('button', { name: piece }).tap();
    await expectText(diagram, words);
  }
});
