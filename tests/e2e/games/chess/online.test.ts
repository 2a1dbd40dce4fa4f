import { spawnSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { clean, verdict } from '../../coins/audit';
import {
  button,
  click,
  drag,
  expectResult,
  expectStatus,
  expectText,
  movesListed,
  openMatch,
  privateMatch,
  touch,
} from '../../features/match/screen';
import { desktop, guest, phone, play, startServer } from '../../harness';
import { pickGame, press, visit } from '../../harness/pages';

const cell = (page: Page, name: string) => page.getByRole('gridcell', { name, exact: true });
const expectMoves = (page: Page, moves: string[]) =>
  expect.poll(() => movesListed(page)).toEqual(moves);

test('two guests go from the lobby to a mate, which moves only the chess rating', async () => {
  const server = await startServer();
  const players = [await guest(server), await guest(server)] as const;
  const onPhone = await visit(server, '/', { as: players[0], ...phone });
  const atDesk = await visit(server, '/', { as: players[1], ...desktop });
  for (const page of [onPhone, atDesk]) {
    await pickGame(page, 'Chess');
    await page.getByRole('heading', { name: 'Play Chess' }).waitFor();
    await press(page, 'Play online');
  }
  await expectText(onPhone, '.overlay', /You play (White|Black)/);
  const phoneIsWhite = await onPhone.getByText('You play White').isVisible();
  const [white, black]: [Page, Page] = phoneIsWhite ? [onPhone, atDesk] : [atDesk, onPhone];
  for (const page of [white, black]) await button(page, /I’m ready/).click();

  const moves = ['f2 f3', 'e7 e5', 'g2 g4', 'd8 h4'].map((move) => move.split(' '));
  for (const [ply, [from = '', to = '']] of moves.entries()) {
    const page = ply % 2 === 0 ? white : black;
    await expect.poll(() => movesListed(page)).toHaveLength(ply);
    await expectStatus(page, /Your turn/);
    await (page === onPhone ? touch : drag)(page, from, to);
  }
  await expectResult(black, /You won[^]*You gave checkmate/);
  await cell(white, 'e1, White king, in check').waitFor();
  for (const player of players) {
    const { ratings } = await player.me();
    expect([ratings.chess?.games, ratings.overall.games]).toEqual([1, 0]);
  }

  const address = await atDesk.getByRole('link', { name: /PGN/ }).getAttribute('href');
  const input = await (await atDesk.request.get(address ?? '')).text();
  expect(input).toMatch(/Qh4# \{\[%clk 0:0\d:\d\d\]\} 0-1/);
  const extracted = spawnSync('/usr/games/pgn-extract', ['-s', '--quiet'], { input });
  expect([String(extracted.stderr), String(extracted.stdout)]).toEqual([
    '',
    expect.stringContaining('Qh4#'),
  ]);
  expect(await verdict(server)).toMatchObject(clean);
});

test('on a phone: castling, a premove, and a promotion that is called off and then chosen', async () => {
  const server = await startServer();
  const fen = '1r2k3/P7/8/8/8/8/1N6/2B1K2R w K - 0 30';
  const table = await privateMatch(server, { game: 'chess', fen });
  const page = await openMatch(server, table, 0, phone);
  await expectStatus(page, /Your turn/);
  await touch(page, 'e1', 'h1');
  await expectMoves(page, ['O-O']);
  await expectText(page, '.move-number', /30/);
  await touch(page, 'c1', 'b2');
  await expectStatus(page, /Premove: c1 to b2/);
  await play(table, ['Rxb2']);
  await expectMoves(page, ['O-O', 'Rxb2', 'Bxb2']);
  await page.getByRole('img', { name: /1 pawn, 1 bishop,? and 1 rook, 9 points ahead/ }).waitFor();

  await play(table, ['Ke7']);
  await expectStatus(page, /Your turn/);
  const choice = page.getByRole('group', { name: 'Promote the pawn to' });
  await touch(page, 'a7', 'a8');
  await choice.waitFor();
  await touch(page, 'g5');
  await choice.waitFor({ state: 'detached' });
  await touch(page, 'a7', 'a8');
  await choice.getByRole('button', { name: 'Knight' }).tap();
  await cell(page, 'a8, White knight').waitFor();
  await page.reload();
  await expectMoves(page, ['O-O', 'Rxb2', 'Bxb2', 'Ke7', 'a8=N']);
});

test('by keyboard, while a visitor watches: typed moves, a refusal and a promotion', async () => {
  const server = await startServer();
  const table = await privateMatch(server, {
    game: 'chess960',
    fen: '1k6/7P/8/8/8/8/8/RK4N1 w A',
  });
  const page = await openMatch(server, table, 0, desktop);
  const watcher = await openMatch(server, table, null, phone);
  await expectStatus(page, /Your turn/);
  await page.keyboard.type('nf4\n');
  await expectStatus(page, /No such knight can go to f4/);
  await page.keyboard.type('0-0-0\n');
  await expectMoves(watcher, ['O-O-O']);
  await play(table, ['Kc7']);
  await page.getByText('Black king b8 to c7').waitFor({ state: 'attached' });

  await cell(page, 'h7, White pawn').focus();
  for (const key of ['Enter', 'n', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Queen' }).waitFor();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectMoves(watcher, ['O-O-O', 'Kc7', 'h8=R']);
  await expect
    .poll(() => page.locator(':focus').getAttribute('aria-label'))
    .toBe('h8, White rook');
  await click(watcher, 'c7', 'c6');
  expect((await table.seats[0].snapshot(table.match)).moves).toHaveLength(3);
});
