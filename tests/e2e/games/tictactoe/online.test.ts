import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { clean, verdict } from '../../coins/audit';
import {
  button,
  click,
  expectResult,
  expectStatus,
  expectText,
  movesListed,
  openMatch,
  privateMatch,
  touch,
} from '../../features/match/screen';
import {
  account,
  desktop,
  guest,
  phone,
  play,
  quickMatch,
  startServer,
  usualTerms,
} from '../../harness';
import { expectOnPage, pickGame, press, visit } from '../../harness/pages';

const winForX = ['a1', 'a2', 'b1', 'b2', 'c1'];
const cell = (page: Page, name: string) => page.getByRole('gridcell', { name, exact: true });

test('two guests go from the lobby to a win, which moves only this game’s rating', async () => {
  const server = await startServer();
  const players = [await guest(server), await guest(server)] as const;
  const onPhone = await visit(server, '/', { as: players[0], ...phone });
  const atDesk = await visit(server, '/', { as: players[1], ...desktop });
  for (const page of [onPhone, atDesk]) {
    await pickGame(page, 'Tic-tac-toe');
    await press(page, 'Play online');
  }
  await expectText(onPhone, '.overlay', /You play [XO]/);
  const phoneIsX = await onPhone.getByText('You play X').isVisible();
  const [x, o]: [Page, Page] = phoneIsX ? [onPhone, atDesk] : [atDesk, onPhone];
  for (const page of [x, o]) await button(page, /I’m ready/).click();

  for (const [ply, move] of winForX.entries()) {
    const page = ply % 2 === 0 ? x : o;
    await expect.poll(() => movesListed(page)).toHaveLength(ply);
    await expectStatus(page, /Your turn/);
    await (page === onPhone ? touch : click)(page, move);
  }
  await expectResult(x, /You won[^]*You made three in a row/);
  await expectResult(o, /You lost[^]*made three in a row/);
  await cell(o, 'b1, X, in the winning line').waitFor();
  for (const player of players) {
    const { ratings } = await player.me();
    expect([ratings.tictactoe?.games, ratings.overall.games]).toEqual([1, 0]);
  }
  await expectText(x, '.guest-note', /1,?662/);
});

test('a private match is played by keyboard while a visitor watches', async () => {
  const server = await startServer();
  const table = await privateMatch(server, { game: 'tictactoe' });
  const page = await openMatch(server, table, 0, desktop);
  const watcher = await openMatch(server, table, null, phone);
  const reply = async (move: string, ply: number) => {
    await expect.poll(() => movesListed(page)).toHaveLength(ply);
    await play(table, [move]);
    await expect.poll(() => movesListed(page)).toHaveLength(ply + 1);
  };
  await cell(page, 'b2, empty').focus();
  await page.keyboard.press('Enter');
  await reply('b3', 1);
  await page.getByText('O marked b3.').waitFor({ state: 'attached' });
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expectStatus(page, /b3 is taken/);
  await page.keyboard.type('c3\n');

  await expect.poll(() => movesListed(watcher)).toEqual(['b2', 'b3', 'c3']);
  await play(table, ['a1', 'a2', 'c2', 'c1', 'a3', 'b1']);
  for (const one of [page, watcher]) await expectResult(one, /Draw[^]*The board is full/);
});

test('five staked matches put both players on its leaderboard and on no other', async () => {
  const server = await startServer({ 'pairing.anyone_ms': 0 });
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const terms = { ...usualTerms, game: 'tictactoe', stake: 100 } as const;
  for (let round = 0; round < 5; round++) await play(await quickMatch(ann, bob, terms), winForX);

  const page = await visit(server, '/leaderboard/tictactoe', phone);
  for (const name of ['Ann', 'Bob']) await expectOnPage(page, name);
  expect(await ann.get('/leaderboards/overall')).toMatchObject({ total: 0 });
  expect(await verdict(server)).toMatchObject({ ...clean, matches: 5 });
});
