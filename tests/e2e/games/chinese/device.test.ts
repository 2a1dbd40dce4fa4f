import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { chineseRules } from '../../../../web/src/games/chinese/rules/testing';
import {
  centreOf,
  drag,
  expectResult,
  expectStatus,
  movesListed,
  settle,
  touch,
} from '../../features/match/screen';
import { desktop, lostLinks, phone, startServer } from '../../harness';
import { follow, pickGame, press, visit } from '../../harness/pages';
import { expectInSight, expectPegs } from './steps';

async function start(page: Page, ...choices: string[]): Promise<void> {
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await press(page, 'Start the game');
  await page.getByRole('grid').waitFor();
}

const recordOn = (page: Page) =>
  page.locator('.record-table [aria-current="true"] > *').allTextContents();

/** Red at level 3 against level 1, which is also what the page's computer will answer. */
function wonGame(seed: number): string[] {
  const moves: string[] = [];
  for (let position = chineseRules.start(2); !position.facts.outcome;) {
    const level = position.facts.turn === 0 ? 3 : 1;
    const move = chineseRules.think({ fen: position.facts.fen, level, seed: seed + moves.length });
    moves.push(move);
    position = position.play(move).after;
  }
  return moves;
}

test('a game against the computer is finished without the server, and counted once', async () => {
  const server = await startServer();
  const page = await visit(server, '/', { ...desktop, allowErrors: [lostLinks] });
  await follow(page, 'Play the computer');
  await pickGame(page, 'Chinese Checkers');
  await start(page, '1 Beginner');

  const moves = wonGame(7);
  await page.evaluate(
    (played) => {
      const sheet = JSON.parse(localStorage.getItem('crownhead.chinese-game') ?? '') as object;
      const later = { ...sheet, seed: 7, moves: played };
      localStorage.setItem('crownhead.chinese-game', JSON.stringify(later));
    },
    moves.slice(0, -5),
  );
  await page.route('/api/**', (request) => request.abort());
  await page.routeWebSocket(/api/, (socket) => socket.close());
  await page.reload();
  for (const left of [5, 3, 1]) {
    await expect.poll(() => movesListed(page)).toEqual(moves.slice(0, -left));
    await page.keyboard.type(`${moves.at(-left)}\n`);
  }
  await expectResult(page, /You won[^]*Your goal is full/);
  await page.reload();
  await press(page, 'New game');
  await expect.poll(() => recordOn(page)).toEqual(['1 Beginner', '1', '0', '0']);
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await expect.poll(() => recordOn(page)).toEqual(['1 Beginner', '0', '0', '0']);
});

test('three seats at the top level: a hint, a take-back and a resignation', async () => {
  const page = await visit(await startServer(), '/computer/chinese', phone);
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await expectInSight(page, '.computer-choices .button-primary', 1);
  await start(page, '4 Expert', 'Green');
  await expectStatus(page, /Your turn/);
  expect((await centreOf(page, 11))[1]).toBeGreaterThan((await centreOf(page, 47))[1]);
  await press(page, 'Hint');
  await expectStatus(page, /Hint: \d+-\d+/);
  const [, peg = ''] = /Hint: (\d+)/.exec(await page.locator('.status').innerText()) ?? [];
  await touch(page, peg);
  // What comes later in the picture is drawn on top.
  await page
    .locator('g:has(> .chinese-reach) ~ .chinese-trail-hint')
    .waitFor({ state: 'attached' });
  await touch(page, peg);
  await touch(page, 47, 48);
  await expect.poll(() => movesListed(page)).toHaveLength(4);
  await expectInSight(page, '.board-area, .player, .actions > .button', 7);
  await press(page, 'Take back');
  await expect.poll(() => movesListed(page)).toHaveLength(1);
  await touch(page, 47, 48);
  await press(page, 'Resign');
  await press(page, 'Yes, resign');
  await expectResult(page, /You lost[^]*You resigned/);
  expect(await recordOn(page)).toEqual(['4 Expert', '0', '0', '1']);
});

test('a peg is dragged, and its game is kept beside one of draughts and among the last', async () => {
  const page = await visit(await startServer(), '/computer', desktop);
  await start(page);
  await page.locator('[role="gridcell"][tabindex="0"]').focus();
  await settle(page);
  // From 12, N goes to the next piece that can move, and then to its first target.
  for (const key of ['n', 'Enter', 'n', 'Enter']) await page.keyboard.press(key, { delay: 100 });
  await expect.poll(() => movesListed(page)).toEqual(['11-16', expect.any(String)]);

  await page.goto('/computer?game=chinese');
  await start(page, 'Pass and play');
  expect(new URL(page.url()).pathname).toBe('/computer/chinese');
  await settle(page);
  await drag(page, 116, 105);
  await expect.poll(() => movesListed(page)).toEqual(['116-105']);
  for (const name of ['Resign', 'Yes, resign', 'New game', 'Review']) await press(page, name);
  await expectResult(page, /Red won[^]*Blue resigned/);
  await follow(page, 'Computer');
  await expect.poll(() => movesListed(page)).toEqual(['11-16', expect.any(String)]);
});

test('three people share a screen, and two play on when one resigns', async () => {
  const page = await visit(await startServer(), '/computer/chinese', phone);
  await start(page, 'Pass and play', '3');
  await touch(page, 112, 103);
  await expectStatus(page, /Green to move/);
  await press(page, 'Resign');
  await press(page, 'Yes, resign');
  await page.reload();
  await expectStatus(page, /Purple to move[^]*Green resigned/);
  await touch(page, 56, 55);
  await expectPegs(page, 'R:R103,113-121:G-:P20-23,33-35,45,46,55');
  await press(page, 'Resign');
  await press(page, 'Yes, resign');
  await expectResult(page, /Purple won[^]*Red resigned/);
});
