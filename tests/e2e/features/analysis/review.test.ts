import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { guest, phone, play, program, startServer } from '../../harness';
import { expectText, fill, follow, press } from '../../harness/pages';
import { challenge, expectBoard, openMatch, touch } from '../match/screen';

// Black could give the man on 15 and take two.
const fen = 'B:W21,23,24,29:B6,10,15,16';

test('one tap reviews a match; its missed shot is tried again, shown and exported', async () => {
  const server = await startServer();
  const table = await challenge([await guest(server), await guest(server)], { fen });
  await play(table, ['6-9', '24-19', '15x24']);
  await table.seats[0].send({ type: 'resign', match: table.match });
  const page = await openMatch(server, table, 0, phone);
  await follow(page, 'Review');
  const review = page.getByRole('region', { name: 'Review' });
  await press(page, 'Retry Black’s errors');
  await expectBoard(page, fen);
  expect(await page.locator('main').innerText()).not.toContain('15-19');
  expect(await page.locator('.board-hint').count()).toBe(0);

  await touch(page, 15, 18);
  await expectText(review, '15-18 is a blunder');
  await press(page, 'Try again');
  await touch(page, 15, 19);
  await expectText(review, 'You found a shot');
  await press(page, 'Show shot');
  await expectBoard(page, 'W:W21,29:B6,16,26');
  const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  expect(await page.evaluate(size)).toEqual([360, 640]);

  await page.reload();
  await page.getByRole('slider', { name: 'Evaluation graph' }).focus();
  await page.keyboard.press('Home');
  await page.keyboard.press('PageUp');
  await expectText(review, 'It misses a shot');
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  expect(await page.locator('main').innerText()).not.toContain('15-19');
  await press(page, 'Show shot');
  await press(page, 'Back');
  await expectText(page.locator('.tree-best'), '15-19');
  await press(page, 'Menu');
  await press(page, 'Export');
  const input = await (await page.request.get(`/api/v1/matches/${table.match}.pdn`)).text();
  const annotated = execFileSync(program, ['review', '-'], { input }).toString();
  expect(await page.getByLabel('The game, as PDN').inputValue()).toBe(annotated);

  // The file's own comment and variation name the shot, and must not give it away either.
  await page.goto('/analysis');
  await press(page, 'Open');
  await fill(page, { 'Paste PDN, PGN or FEN': annotated });
  await press(page, 'Open text');
  await expectText(page.getByRole('region', { name: 'Moves' }), '15-19');
  await press(page, 'Retry Black’s errors');
  await expectText(review, 'Find a better move');
  expect(await page.locator('main').innerText()).not.toContain('15-19');
});
