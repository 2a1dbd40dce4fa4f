import { expect, test } from 'vitest';
import { phone } from '../../harness';
import { expectOnPage, press } from '../../harness/pages';
import { analysis, expectMoves } from './steps';

test('on a phone, three lines are remembered, keep their room, and any can be played', async () => {
  // Only 18-14 and 18-15 are legal here, and the first wins.
  const page = await analysis('?game=english&fen=W:W18:B5', phone);
  const line = (name: string) => page.getByRole('group', { name });
  const room = () =>
    Promise.all(
      ['.analysis-board', '.analysis-pane'].map((part) => page.locator(part).boundingBox()),
    );
  await page.getByLabel('Lines shown').selectOption('3 lines');
  await page.reload();
  await line('Second line').waitFor();
  expect(await page.locator('.engine-score').allTextContents()).toEqual(['White wins', 'Draw']);
  expect(await page.locator('.engine :is([aria-live], [role="status"])').count()).toBe(0);
  const before = await room();

  await line('Best line').getByRole('button').first().press('Enter');
  await page.locator('.engine-rows:focus').waitFor();
  await line('Best line').getByRole('button', { name: '14x5' }).tap();
  await expectOnPage(page, 'White wins: no move is left.');
  expect(await room()).toEqual(before);

  await press(page, 'To the start');
  await line('Second line').getByRole('button').first().tap();
  await expectMoves(page, '1… 18-14 1… 18-15 2. 5-9 14x5');
  await page.keyboard.press('Delete');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  expect(await room()).toEqual(before);
});
