import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { engine } from '../../../../web/src/games/draughts/engine/testing';
import { positionAt, replay } from '../../../../web/src/shared/game/line';
import { namesOf, rules } from '../../../../web/src/games/draughts/rules/testing';
import { pathOf } from '../../../../web/src/games/draughts/rules/types';
import {
  desktop,
  guest,
  lostLinks,
  phone,
  startServer,
  usualTerms,
  type Server,
  type WindowOptions,
} from '../../harness';
import { arriveAtMatch, expectOnPage, follow, pickGame, press, visit } from '../../harness/pages';
import { button, click, expectResult, expectStatus, movesListed } from '../match/screen';

const english = rules('english');

async function start(page: Page, ...choices: string[]): Promise<void> {
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await press(page, 'Start the game');
  await page.getByRole('grid').waitFor();
}

async function sitDown(server: Server, options: WindowOptions, ...choices: string[]) {
  const page = await visit(server, '/computer', options);
  await start(page, ...choices);
  return page;
}

async function lineOn(page: Page) {
  return replay({ start: english.position(), moves: [] }, await movesListed(page));
}

/** Plays a strong move by pointer, and waits for the reply or the end. */
async function playWell(page: Page): Promise<void> {
  const line = await lineOn(page);
  const moves = line.moves.map(({ text }) => text);
  const { move } = engine.think({ game: 'english', moves, level: 7, seed: 1 });
  const path = pathOf(positionAt(line, moves.length).play(move));
  await click(page, ...namesOf(english.layout, path).split(' '));
  const isAnswered = async () =>
    (await movesListed(page)).length === moves.length + 2 || page.locator('.result').isVisible();
  await expect.poll(isAnswered).toBe(true);
}

const recordOn = (page: Page) =>
  page.locator('.record-table [aria-current="true"] > *').allTextContents();

async function ownSeconds(page: Page): Promise<number> {
  const reading = await page.getByRole('timer', { name: 'Your clock' }).innerText();
  const [minutes = 0, seconds = 0] = reading.split(':').map(Number);
  return 60 * minutes + seconds;
}

test('a visitor beats level 1, and the device counts the win once', async () => {
  const page = await visit(await startServer(), '/', desktop);
  // The seed of the game, so that it is the same each time.
  await page.evaluate(() => (Math.random = () => 0.25));
  await follow(page, 'Play the computer');
  await start(page, 'First steps');
  while (!(await page.locator('.result').isVisible())) await playWell(page);
  await expectResult(page, /You won[^]*The computer had no move left/);
  await page.reload();
  await expectResult(page, /You won/);
  await press(page, 'New game');
  await expect.poll(() => recordOn(page)).toEqual(['1 First steps', '1', '0', '0']);
  expect(await page.context().cookies()).toEqual([]);
});

test('a hint, a take-back, a reload and a resignation, all within a small screen', async () => {
  const page = await sitDown(await startServer(), phone, '5+3');
  await press(page, 'Hint');
  await expectStatus(page, /Hint: \d+-\d+/);
  expect(await page.locator('.board-hint').isVisible()).toBe(true);
  await playWell(page);
  expect(await page.locator('.board-hint').count()).toBe(0);
  const opening = await movesListed(page);
  await playWell(page);
  await press(page, 'Take back');
  await expect.poll(() => movesListed(page)).toEqual(opening);

  await expect.poll(() => ownSeconds(page)).toBeLessThan(299);
  await page.reload();
  expect(await ownSeconds(page)).toSatisfy((seconds: number) => seconds < 299 && seconds > 280);
  expect(await movesListed(page)).toEqual(opening);

  for (const screen of [phone.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(screen);
    for (const part of await page.locator('.board-area, .clock, .actions > *').all()) {
      const { x = 0, y = 0, width = NaN, height = NaN } = (await part.boundingBox()) ?? {};
      expect(x + width).toBeLessThanOrEqual(screen.width);
      expect(y + height).toBeLessThanOrEqual(screen.height);
    }
  }
  await press(page, 'Resign');
  await press(page, 'Yes, resign');
  await expectResult(page, /You lost[^]*You resigned/);
  expect(await recordOn(page)).toEqual(['2 Beginner', '0', '0', '1']);
});

test('the computer steps aside for an opponent, and is back once the match is over', async () => {
  const server = await startServer();
  const page = await visit(server, '/', phone);
  await press(page, 'Play online');
  await follow(page, 'Play the computer meanwhile');
  await start(page, '5+3');
  await playWell(page);
  const moves = await movesListed(page);
  const search = page.getByRole('region', { name: 'Finding an opponent' });
  await search.getByRole('timer').waitFor();
  expect(await search.getByRole('button', { name: 'Cancel' }).isVisible()).toBe(true);

  const opponent = await guest(server);
  await opponent.send({ type: 'seek', ...usualTerms });
  const match = await arriveAtMatch(page);
  await expect.poll(() => page.workers()).toEqual([]);
  await page.goBack();
  await expectOnPage(page, 'You have a match going on');
  expect(await button(page, 'Hint').count()).toBe(0);
  const wayBack = page.getByRole('link', { name: 'Back to your match' });
  expect(await wayBack.getAttribute('href')).toBe(`/match/${match}`);

  await opponent.send({ type: 'abort', match });
  await expectStatus(page, /Your turn/);
  expect(await movesListed(page)).toEqual(moves);
});

test('the computer replies with the server stopped, also from a new worker', async () => {
  const server = await startServer();
  const page = await sitDown(server, { allowErrors: [lostLinks] });
  await playWell(page);
  await server.stop();
  await playWell(page);
  await follow(page, 'Play');
  await expect.poll(() => page.workers()).toEqual([]);
  await page.goBack();
  await expectStatus(page, /Your turn/);
  await playWell(page);
});

test('a game can be played when storage is damaged and full, and the page says it is not kept', async () => {
  const page = await visit(await startServer(), '/');
  await page.addInitScript(() => {
    localStorage.setItem('crownhead.computer-game', '{"seed":1,"spentMs":0,"moves":[{"te');
    localStorage.setItem('crownhead.computer-record', '{"tallies":{"english 2":null}}');
    localStorage.setItem('crownhead.computer-setup', '{"game":"shogi","level":9}');
    Storage.prototype.setItem = () => {
      throw new DOMException('The storage is full.', 'QuotaExceededError');
    };
  });
  await page.goto('/computer');
  await start(page);
  await expectOnPage(page, 'New work lasts only as long as this tab.');
  await playWell(page);
  expect(await recordOn(page)).toEqual(['2 Beginner', '0', '0', '0']);
  await expectOnPage(page, 'This browser is not storing your games.');
  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe('beforeunload');
  await question.accept();
});

test('a second tab follows the same game', async () => {
  const page = await sitDown(await startServer(), {});
  const other = await page.context().newPage();
  await other.goto('/computer');
  await other.getByRole('grid').waitFor();
  await playWell(other);
  await expect.poll(() => movesListed(page)).toEqual(await movesListed(other));
});

test('the variant chosen in the lobby is offered, and the game that gives way is kept', async () => {
  const page = await sitDown(await startServer(), desktop);
  await playWell(page);
  const moves = await movesListed(page);
  await follow(page, 'Play');
  await pickGame(page, 'Russian');
  await follow(page, 'Play the computer');
  await expectOnPage(page, 'You have a game in progress.');
  await start(page);
  await page.getByRole('heading', { name: 'Russian draughts' }).waitFor();
  await press(page, 'Abort');
  await page.reload();
  await press(page, 'Play on');
  await expect.poll(() => movesListed(page)).toEqual(moves);
});

test.each([
  ['english', /You won[^]*The computer had no move left/],
  ['antidraughts', /You lost[^]*The computer had no move left/],
])('in %s, a side that is set up with no piece is the one with no move', async (game, words) => {
  const page = await visit(await startServer(), `/computer?game=${game}&fen=B:W:B1`);
  await start(page);
  await expectResult(page, words);
});

test('a finished game is kept past the next, and exported with result, date and level', async () => {
  const page = await visit(await startServer(), '/', { ...desktop, timezoneId: 'Asia/Tokyo' });
  await page.clock.setSystemTime('2025-03-08T20:00:00Z');
  await page.goto('/computer?game=english&fen=W:W18:B14');
  await start(page);
  await click(page, 18, 9);
  await press(page, 'New game');
  await follow(page, 'Review');
  await press(page, 'Export');
  const exported = await page.getByLabel('The game, as PDN').inputValue();
  // White moves second in English draughts.
  for (const tag of ['Result "0-1"', 'Date "2025.03.09"', 'Black "Computer (level 2)"']) {
    expect(exported).toContain(`[${tag}]`);
  }
});
