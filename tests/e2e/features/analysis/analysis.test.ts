import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { desktop, guest, phone, play, quickMatch, refusals, startServer } from '../../harness';
import { expectOnPage, expectText, fill, follow, press, visit } from '../../harness/pages';
import { click, expectBoard, settle, touch } from '../match/screen';
import { analysis, expectMoves, pick } from './steps';

async function keys(page: Page, ...pressed: string[]): Promise<void> {
  for (const key of pressed) await page.keyboard.press(key);
}

test('on a phone, a game is annotated, survives a reload and other games, and is saved', async () => {
  const page = await analysis('', phone);
  await touch(page, 11, 15, 23, 19);
  await press(page, 'Previous move');
  await touch(page, 22, 18);
  await press(page, 'Annotate this move');
  await press(page, '!? Interesting move');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>Single</b> Corner');
  await press(page, 'Make main line');
  await page.reload();
  await expectMoves(page, '1. 11-15 22-18!? 1… 23-19');
  await expectText(page.locator('.tree'), '<b>Single</b> Corner');
  expect(await page.locator('.tree [aria-current]').textContent()).toBe('22-18!?');
  const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  expect(await page.evaluate(size)).toEqual([360, 640]);

  await press(page, 'Open');
  await fill(page, { 'Paste PDN, PGN or FEN': 'W:WK46:B5,28' });
  await press(page, 'Open text');
  await expectBoard(page, 'W:WK46:B5,28');
  await press(page, 'Open');
  await page.getByRole('button', { name: /^English draughts/ }).click();
  await press(page, 'Menu');
  await press(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save PDN')]);
  expect(await readFile(await download.path(), 'utf8')).toBe(
    '[GameType "21"]\n\n1. 11-15 22-18!? {<b>Single</b> Corner} (1... 23-19) *\n',
  );
});

test('a file gives a list to search, names its faults, and keeps its place on a reload', async () => {
  const page = await analysis('', desktop);
  const game = (round: number) =>
    `[White "Zoë ${round}"]\r\n[Black "Ada"]\r\n1. 32-28 ${round === 2 ? '1-50' : '19-23'} *\r\n`;
  const games = Array.from({ length: 3000 }, (_, index) => game(index + 1));
  await press(page, 'Open a game');
  await pick(page, 'letter.txt', Buffer.from('Dear members'));
  await expectOnPage(page, 'letter.txt: This is not PDN');
  await pick(page, 'club.pdn', Buffer.from(`\ufeff${games.join('')}`, 'utf16le'));
  await page.getByText('3,000 games', { exact: true }).waitFor();
  await expectOnPage(page, 'Game 2, line 6: Black’s move 1, “1-50”');
  await fill(page, { Search: 'zoe 2999' });
  await expectOnPage(page, '1 of 3,000 games');
  await page.getByRole('button', { name: /Zoë 2999 v Ada/ }).click();
  await press(page, 'Next game');
  await page.getByRole('heading', { name: 'Zoë 3000 v Ada' }).waitFor();
  await expectMoves(page, '1. 32-28 19-23');
  await page.reload();
  await expectOnPage(page, 'Game 3,000 of 3,000');
  await press(page, 'Previous game');
  await page.getByRole('heading', { name: 'Zoë 2999 v Ada' }).waitFor();
  await press(page, 'Open a game');
  await press(page, 'Games in club.pdn');
  await page.getByText('3,000 games', { exact: true }).waitFor();
});

test('a dropped or pasted game opens and is walked by keys; a huge file is refused', async () => {
  const page = await analysis('', desktop);
  const hand = (how: 'drop' | 'paste', content: string | number) =>
    page.evaluate(
      ([type, given]) => {
        const data = new DataTransfer();
        const part = typeof given === 'string' ? given : new Uint8Array(given);
        if (type === 'drop') data.items.add(new File([part], 'a.pdn'));
        else data.setData('text/plain', String(given));
        const init = { dataTransfer: data, clipboardData: data };
        document.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init));
      },
      [how, content] as const,
    );
  await hand('paste', '[GameType "25"] 1. c3-d4');
  await expectMoves(page, '1. c3-d4');
  await hand('drop', '[FEN "B:W32:B1"] 1. 1-5 32-27 (32-28 5-9) 2. 5-9');
  await expectOnPage(page, 'The text names no rules');
  await page.getByLabel(/read as/).selectOption('english');
  await page.locator('main').focus();
  await keys(page, 'ArrowRight', 'ArrowRight', 'ArrowDown', 'End');
  await expectBoard(page, 'W:W28:B9');
  await page.keyboard.type('28-24\n');
  await keys(page, 'ArrowLeft', 'ArrowLeft', 'Delete');
  await expectOnPage(page, 'Deleted 3 moves');
  await keys(page, 'Control+z');
  await expectMoves(page, '1. 1-5 32-27 1… 32-28 2. 5-9 28-24 2. 5-9');
  await hand('drop', 32 * 2 ** 20 + 1);
  await expectOnPage(page, 'a.pdn: it is over the limit of 32 MB');
});

test('the engine finds a win and plays it with no server, and can be switched off', async () => {
  const page = await analysis('', { ...desktop, allowErrors: [/ERR_FAILED/] });
  await page.route('**/api/**', (route) => route.abort());
  await page.routeWebSocket(/./, () => undefined);
  // After 18-14, Black's only move is 5-9, and 14x5 takes the last piece.
  await page.goto('/analysis?game=english&fen=W:W18:B5');
  await expectText(page.locator('.engine-score'), 'White wins');
  await page.locator('.engine-line button').last().click();
  await expectOnPage(page, 'White wins: no move is left.');
  await keys(page, 'Home');
  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await page.reload();
  await expectOnPage(page, 'The engine is off.');
});

test('a player gets no engine during their match, and reviews it afterwards', async () => {
  const server = await startServer();
  const table = await quickMatch(await guest(server), await guest(server));
  const [black, white] = table.seats;
  await play(table, ['11-15', '23-19']);
  const options = { ...desktop, as: white, allowErrors: [refusals] };
  const page = await visit(server, `/analysis?match=${table.match}`, options);
  await expectMoves(page, '1. 11-15 23-19');
  await expectOnPage(page, 'The engine is off while you have a match on.');
  await page.goto(`/match/${table.match}`);
  await page.getByRole('grid').waitFor();
  expect(await page.locator('main a[href^="/analysis"]').count()).toBe(0);

  await play(table, ['8-11']);
  await black.send({ type: 'resign', match: table.match });
  await follow(page, 'Review');
  await expectMoves(page, '1. 11-15 23-19 2. 8-11');
  await page.locator('.engine-score').waitFor();
  expect(await page.getByRole('gridcell').last().getAttribute('data-name')).toBe('32');

  await page.goto('/analysis?match=none');
  await expectOnPage(page, 'That match can’t be opened.');
  await page.goto(`/players/${(await white.me()).id}`);
  await page.getByRole('link', { name: /^Review the game/ }).click();
  await expectMoves(page, '1. 11-15 23-19 2. 8-11');
});

test('a position is set up, and played from against the computer and a friend', async () => {
  const page = await analysis('', desktop);
  await press(page, 'Set up a position');
  await press(page, 'Clear');
  await click(page, 18, 30, 30, 2);
  await page.getByRole('radio', { name: 'Black man' }).check();
  await click(page, 14);
  await page.reload();
  await page.getByRole('radio', { name: 'White to move' }).check();
  await expectBoard(page, 'W:WK2,18:B14');
  await fill(page, { 'The position, as FEN': 'W:W99:B1' });
  await expectOnPage(page, '“99” is not a square');
  await fill(page, { 'The position, as FEN': 'W:WK2,18:B14' });
  await page.getByLabel('Game', { exact: true }).selectOption('international');
  await expectOnPage(page, 'Your position doesn’t fit');
  await press(page, 'Undo');
  await expectBoard(page, 'W:WK2,18:B14');

  await press(page, 'Play');
  await follow(page, 'Against the computer');
  await page.locator('.computer-setup .button-primary').click();
  await page.getByRole('grid').waitFor();
  await click(page, 18, 9);
  await expectOnPage(page, 'You won');
  await follow(page, 'Review');
  await page.getByRole('heading', { name: 'Computer (level 2) v You' }).waitFor();
  await expectMoves(page, '1… 18x9');

  await press(page, 'Play from here');
  await follow(page, 'Against a friend');
  await page.locator('dialog .button-primary').click();
  await page.waitForURL('/match/*');
  const answer = await page.request.get(page.url().replace('/match/', '/api/v1/matches/'));
  expect(await answer.json()).toMatchObject({ game: 'english', start_fen: 'W:WK2,18:B14' });
});

test('a problem opens with its solution hidden, and its notes fit a laptop’s screen', async () => {
  const page = await analysis('', { viewport: { width: 1280, height: 800 } });
  await press(page, 'Open a game');
  const moves = '{White wins.} 1. 18-14 (1. 18-15 5-9 2. 15-10 ({Or} 2. 15-11)) 5-9 2. 14x5';
  await pick(page, 'problem.pdn', Buffer.from(`[GameType "21"] [FEN "W:W18:B5"] ${moves}`));
  await expectOnPage(page, 'The engine waits until the solution is shown.');
  await expectText(page.getByRole('region', { name: 'Problem' }), 'White wins.');
  expect(await page.locator('main').innerText()).not.toContain('18-14');
  expect(await page.locator('.board-hint').count()).toBe(0);
  await press(page, 'Show the solution');
  await expectText(page.locator('.tree'), '18-14');

  await settle(page);
  await page.locator('.tree-variation .tree-variation .tree-move').click();
  await page.getByRole('button', { name: 'Promote' }).waitFor();
  const notes = page.locator('.analysis-side > .card').last();
  expect(await notes.evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
});
