import { expect, test } from 'vitest';
import { account, beat, guest, phone, play, quickMatch, refusals, startServer } from '../harness';
import { arriveAtMatch, expectOnPage, expectText, follow, press, visit } from './steps';

test('every page has its own title, and fits a phone even with the longest name', async () => {
  const server = await startServer({ 'rating.leaderboard_games': 1 });
  const [wide, other] = [await account(server, 'W'.repeat(32)), await guest(server)];
  await beat(wide, other);
  await quickMatch(other, await account(server, 'M'.repeat(32)));
  const page = await visit(server, '/', { as: wide, ...phone, allowErrors: [refusals] });
  const titles = {
    '/': 'Play draughts online',
    '/computer': 'Play the computer',
    '/computer/chinese': 'Chinese Checkers',
    '/analysis': 'Analysis',
    '/watch': 'Watch',
    '/leaderboard': 'Overall leaderboard',
    '/how-ratings-work': 'How ratings work',
    [`/players/${(await wide.me()).id}`]: 'W'.repeat(32),
    '/coins': 'Coins',
    '/account': 'Account',
    '/sign-in': 'You are signed in',
    '/recover': 'Recover your account',
    '/players/999': 'Page not found',
    '/leaderboard/chess': 'Page not found',
    '/leaderboard/chinese': 'Page not found',
    '/no/such/page': 'Page not found',
  };
  for (const [path, title] of Object.entries(titles)) {
    await page.goto(path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect.poll(() => page.locator('.skeleton').count(), { message: path }).toBe(0);
    await expect.poll(() => page.title(), { message: path }).toBe(`${title} · Crownhead`);
    for (const width of [320, 360, 640]) {
      await page.setViewportSize({ width, height: 640 });
      const scrollWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
      await expect.poll(scrollWidth, { message: path, timeout: 2000 }).toBe(width);
    }
  }
});

test('a spectator filters the live games, sees one move, and opens it', async () => {
  const server = await startServer();
  await quickMatch(await guest(server), await guest(server));
  const table = await quickMatch(await guest(server), await guest(server), { game: 'russian' });
  const page = await visit(server, '/watch');
  const boards = page.locator('main').getByRole('listitem');
  await expect.poll(() => boards.count()).toBe(2);
  await page.getByLabel('Game').selectOption('russian');
  await expect.poll(() => boards.count()).toBe(1);
  await play(table, ['c3-d4']);
  await boards.locator('[data-name="d4"]').waitFor();
  await boards.click();
  expect(await arriveAtMatch(page)).toBe(table.match);
  await page.goBack();
  await expect.poll(() => page.getByLabel('Game').inputValue()).toBe('russian');
});

test('a player far down the leaderboard finds their own rank', async () => {
  const server = await startServer({ 'rating.leaderboard_games': 1, 'match.countdown_ms': 0 });
  const winners = Array.from({ length: 20 }, (_, index) => account(server, `Winner ${index}`));
  for (const winner of await Promise.all(winners)) await beat(winner, await guest(server));
  const last = await account(server, 'Last');
  await beat(await guest(server), last);

  const page = await visit(server, '/leaderboard/english', { as: last });
  await expectOnPage(page, 'You are number 21.');
  await follow(page, 'Show me');
  await expectText(page.locator('li[aria-current="true"]'), 'Last1 game1338');
  await press(page, 'Previous page');
  await expect.poll(() => page.locator('main').getByRole('listitem').count()).toBe(20);
});

test('the ratings page prints the settings in force, and its calculator works', async () => {
  const server = await startServer({ 'rating.provisional_games': 8, 'pairing.first_range': 75 });
  const page = await visit(server, '/how-ratings-work');
  await expectOnPage(page, 'Until a rating rests on 8 games');
  await expectOnPage(page, 'within 75 points');
  await expectOnPage(page, 'If you win+1621662');
  await page.getByRole('group', { name: 'Your opponent' }).getByLabel('Rating').fill('1900');
  await expectOnPage(page, 'If you draw+');
});
