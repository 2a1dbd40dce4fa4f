import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  account,
  beat,
  getReady,
  guest,
  password,
  phone,
  play,
  quickMatch,
  refusals,
  startServer,
  usualTerms,
} from '../../harness';
import {
  arriveAtMatch,
  expectCoins,
  expectOnPage,
  expectText,
  fill,
  follow,
  press,
  signIn,
  signUp,
  visit,
} from '../../harness/pages';

async function download(page: Page, link: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return readFile(await file.path(), 'utf8');
}

test('a guest plays, signs up, and finds their rating and game in a second browser', async () => {
  const server = await startServer();
  const rival = await account(server, 'Rival');
  const first = await visit(server, '/', phone);
  await press(first, 'Play online');
  await rival.send({ type: 'seek', ...usualTerms });
  const match = await arriveAtMatch(first);
  await press(first, 'I’m ready');
  await getReady(rival, match);
  await rival.send({ type: 'resign', match });
  await expectText(first.getByTestId('header-rating'), '1662?');

  await expectOnPage(first, 'Your rating of 1662 lives only in this browser');
  await follow(first, 'Sign up');
  await signUp(first, 'Åsa');
  await expectCoins(first, '1,000');

  const second = await visit(server, '/sign-in');
  await signIn(second, 'åsa');
  await expectText(second.getByTestId('header-rating'), '1662?');
  await follow(second, 'Åsa: your profile');
  await expectOnPage(second, '1662? give or take 290');
  await expectOnPage(second, '1 win · 0 draws · 0 losses');
  await second.getByRole('img', { name: 'from 1500 to 1662' }).locator('canvas').waitFor();
  const games = second.getByRole('region', { name: 'Games' });
  await expectText(games, '+162');
  expect(await download(second, games.getByRole('link', { name: 'as PDN' }))).toContain('"Rival"');
  await follow(second, 'English · 5+3 against Rival');
  expect(await arriveAtMatch(second)).toBe(match);
});

test('a guest is nudged only once, and signing in brings their game along', async () => {
  const server = await startServer();
  const [winner, loser] = [await guest(server), await guest(server), await account(server, 'Ada')];
  await beat(winner, loser);
  const page = await visit(server, '/', { as: winner });
  await expectOnPage(page, 'lives only in this browser');
  const told = () => page.evaluate(() => localStorage.getItem('crownhead.guest-note'));
  await expect.poll(told).toBe(String((await winner.me()).id));
  await page.reload();
  await expectText(page.getByTestId('header-rating'), '1662?');
  await page.getByRole('radio', { name: '5+3' }).waitFor();
  expect(await page.getByText('lives only in this browser').count()).toBe(0);

  await follow(page, 'Sign in');
  await signIn(page, 'Ada');
  await follow(page, 'Ada: your profile');
  await expectOnPage(page, '1 win · 0 draws · 0 losses');
});

test('a forgotten password is replaced with the recovery code', async () => {
  const server = await startServer();
  await account(server, 'Taken');
  const page = await visit(server, '/sign-up', { allowErrors: [refusals] });
  await fill(page, { Name: 'TAKEN', Password: password });
  await press(page, 'Create account');
  await expect.poll(() => page.getByLabel('Name').getAttribute('aria-invalid')).toBe('true');
  const code = await signUp(page, 'Ada');

  await page.goto('/account');
  await press(page, 'Sign out');
  await follow(page, 'Sign in');
  await signIn(page, 'Ada', 'not my password');
  await page.getByRole('alert').waitFor();
  await follow(page, 'Forgot your password?');
  await expectOnPage(page, 'Recover your account');
  expect(await page.getByLabel('Name').inputValue()).toBe('Ada');
  await fill(page, {
    'Recovery code': code.toLowerCase(),
    'New password': 'a better password',
  });
  await press(page, 'Set the new password');
  expect(await page.getByTestId('recovery-code').innerText()).not.toBe(code);
  await expectCoins(page, '1,000');
});

test('an owner changes password, takes their data, signs out everywhere and leaves', async () => {
  const server = await startServer();
  const page = await visit(server, '/account', { as: await account(server, 'Ada') });
  await fill(page, { 'Current password': password, 'New password': 'a better password' });
  await press(page, 'Change password');
  await expectOnPage(page, 'Password changed.');
  expect(await download(page, page.getByRole('link', { name: 'Download my data' }))).toContain(
    '"Ada"',
  );

  const laptop = await visit(server, '/sign-in?next=/account');
  await signIn(laptop, 'Ada', 'a better password');
  await press(laptop, 'Sign out everywhere');
  await expectOnPage(page, 'You are not signed in');

  await follow(page, 'Sign in');
  await signIn(page, 'Ada', 'a better password');
  await press(page, 'Delete account');
  await page.getByRole('dialog').getByLabel('Password', { exact: true }).fill('a better password');
  await press(page, 'Delete for good');
  await expectOnPage(page, 'Your account is deleted.');
  expect(await page.getByTestId('header-coins').count()).toBe(0);
});

test('a name that looks like markup stays text on every page', async () => {
  const name = '<img src=x onerror=alert(1)>"&';
  const server = await startServer({ 'rating.leaderboard_games': 1 });
  const [odd, plain] = [await account(server, name), await account(server, 'Plain')];
  const finished = await beat(odd, plain);
  const { match: waiting } = await odd.send({ type: 'challenge', ...usualTerms });
  const page = await visit(server, '/', { as: plain });
  const expectAsText = async (path: string) => {
    await page.goto(path);
    await expectOnPage(page, name);
    expect(await page.locator('img[src="x"]').count(), path).toBe(0);
  };

  await expectAsText(`/match/${waiting}`);
  await expectAsText(`/match/${finished}`);
  await expectAsText('/leaderboard');
  await expectAsText(`/players/${(await plain.me()).id}`);
  await expectAsText(`/players/${(await odd.me()).id}`);
  await expect.poll(() => page.title()).toBe(`${name} · Crownhead`);
  await odd.send({ type: 'abort', match: waiting });
  await play(await quickMatch(odd, await guest(server)), 1);
  await expectAsText('/watch');
});
