// What the board does only in some variants, or under house rules.
import { expect, test } from 'vitest';
import { rules } from '../../../../web/src/games/draughts/rules/testing';
import {
  click,
  drag,
  expectBoard,
  expectResult,
  movesListed,
  openMatch,
  privateMatch,
  touch,
} from '../../features/match/screen';
import { desktop, phone, play, startServer } from '../../harness';
import { expectOnPage, press, visit } from '../../harness/pages';

test('in Dameo a line is dragged by its last man, and the opponent hears of it', async () => {
  const server = await startServer();
  const table = await privateMatch(server, { game: 'dameo' });
  const start = rules('dameo').position();
  const [white, black] = await Promise.all([
    openMatch(server, table, 0, desktop),
    openMatch(server, table, 1, phone),
  ]);
  await drag(white, 'c1', 'c4');
  await expectBoard(black, start.play('c1-c4').after.fen);
  await black.getByText('White: c1 to c4, a line of 3 men').waitFor({ state: 'attached' });
  await touch(black, 'f8', 'f5');
  await expectBoard(white, start.play('c1-c4').after.play('f8-f5').after.fen);
});

test('the first king beats the computer at Breakthrough', async () => {
  const page = await visit(await startServer(), '/computer?game=breakthrough&fen=W:W7:B20');
  await press(page, 'Start the game');
  await page.getByRole('grid').waitFor();
  await click(page, 7, 1);
  await expectResult(page, /You won[^]*You crowned a man first/);
});

test('where capturing is optional, the board marks no piece and takes a step', async () => {
  const server = await startServer();
  const table = await privateMatch(server, { options: ['optional_capture'] });
  await play(table, ['11-15', '22-18']);
  const page = await openMatch(server, table, 0, phone);
  await expectOnPage(page, 'Your turn');
  expect(await page.locator('.mark-forced').count()).toBe(0);
  await touch(page, 9, 13);
  await expect.poll(() => movesListed(page)).toEqual(['11-15', '22-18', '9-13']);
});
