import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { desktop, openPage, phone, startServer, visitor } from '../harness';
import { button, drag, expectBoard, expectResult, expectStatus, expectText } from './screen';
import { movesListed, stopsOf, touch } from './screen';

/** A game that Black helps to lose, so that it is short: White takes all twelve men. */
const game = `10-15 23-19 12-16 19x10 7x14 22-17 3-7 17x3 9-14 3x19 11-16 19x12
  4-8 12x3 2-7 3x17 6-10 17-13 5-9 13x15 1-6 25-22 6-10 15x6`.split(/\s+/);

test('two strangers go from the lobby to the end of a rated game', async () => {
  const server = await startServer();
  const [onPhone, atDesk] = [
    await openPage(server, '/', phone),
    await openPage(server, '/', desktop),
  ];
  for (const page of [onPhone, atDesk]) await button(page, 'Play online').click();
  await expectText(onPhone, '.curtain', /Win\s+\+162\s+Draw\s+0\s+Loss\s+−162/);
  await expect.poll(() => onPhone.title()).toMatch(/Opponent found/);
  const phoneIsBlack = await onPhone.getByText('You play Black').isVisible();
  const [black, white]: [Page, Page] = phoneIsBlack ? [onPhone, atDesk] : [atDesk, onPhone];
  for (const page of [onPhone, atDesk]) await button(page, /I’m ready/).click();

  const referee = await visitor(server);
  const match = new URL(onPhone.url()).pathname.split('/').at(-1) ?? '';
  for (const [ply, move] of game.entries()) {
    const page = ply % 2 === 0 ? black : white;
    if (ply === 9) await page.reload();
    await expect.poll(() => movesListed(page)).toHaveLength(ply);
    await expectStatus(page, /Your turn/);
    const stops = stopsOf(await referee.snapshot(match), move);
    if (page === onPhone) await touch(page, ...stops);
    else for (const [hop, to] of stops.slice(1).entries()) await drag(page, stops[hop] ?? '', to);
  }

  await expectResult(white, /You won[^]*had no move left[^]*1662 \+162/);
  await expectResult(black, /You lost[^]*You had no move left[^]*1338 −162/);
  await expectText(white, '.header', /1662\?/);
  await expectText(black, '.header', /1338\?/);
  const { moves, fen } = await referee.snapshot(match);
  expect(moves).toEqual(game);
  for (const page of [black, white]) await expectBoard(page, fen);
});
