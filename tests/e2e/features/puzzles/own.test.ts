import { expect, test } from 'vitest';
import { lostLinks, phone, startServer } from '../../harness';
import { expectOnPage, follow, press, visit } from '../../harness/pages';
import { expectBoard, expectStatus, movesListed, touch } from '../match/screen';
import { shot, solve } from './steps';

test('a reviewed mistake is a puzzle, and comes back the next day', async () => {
  const address = `/analysis?game=english&fen=${shot.fen}&moves=6-9_24-19&side=black&review=1`;
  const page = await visit(await startServer(), address, { ...phone, allowErrors: [lostLinks] });
  await page.getByRole('button', { name: 'Retry Black’s errors' }).waitFor();
  await page.goto('/puzzles');
  await expectOnPage(page, '1 is due');
  await follow(page, 'My own mistakes');
  await expectStatus(page, /You played 6-9/);
  await solve(page, shot);
  await press(page, 'Next');
  await expectOnPage(page, 'No mistakes are due');
  await page.clock.setSystemTime(Date.now() + 25 * 3_600_000);
  await page.reload();
  await expectBoard(page, shot.fen);
});

test('a file’s problems come in turn, and a move made before the reply counts', async () => {
  const page = await visit(await startServer(), '/puzzles/file', {
    ...phone,
    allowErrors: [lostLinks],
  });
  await page.clock.install();
  const pdn = `[Event "Two for one"] [GameType "21"] [FEN "${shot.fen}"]
    1. ${shot.solution.join(' ')} *
    [Event "A game"] [GameType "21"] 1. 11-15 23-19 *`;
  const file = { name: 'club.pdn', mimeType: 'text/plain', buffer: Buffer.from(pdn) };
  await page.locator('input[type="file"]').setInputFiles(file);
  await expectOnPage(page, 'Two for one');
  await expectBoard(page, shot.fen);
  expect(await page.locator('main').innerText()).not.toContain('15-19');

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await touch(page, 15, 19, 10, 26);
  expect(await movesListed(page)).toEqual(['15-19']);
  await page.clock.resume();
  await expectStatus(page, /Solved\s+Well found/);
  await press(page, 'Next');
  await page.reload();
  await expectOnPage(page, 'This is a whole game, and not a problem.');
});
