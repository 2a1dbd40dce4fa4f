import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { clean, verdict } from '../../coins/audit';
import {
  button,
  challenge,
  expectResult,
  expectStatus,
  expectText,
  movesListed,
  settle,
} from '../../features/match/screen';
import {
  desktop,
  guest,
  lostLinks,
  phone,
  quickMatch,
  startServer,
  type Client,
} from '../../harness';
import { arriveAtMatch, expectOnPage, pickGame, press, visit } from '../../harness/pages';
import { startProxy } from '../../harness/proxy';
import { expectOnTable, hand, hasResult, playUntil, tableOn } from './steps';

const whot = { game: 'whot' } as const;

async function hasMoves(page: Page, moves: number): Promise<boolean> {
  return (await movesListed(page)).length >= moves;
}

test('three browsers finish a game across a reload and a kill', { timeout: 120_000 }, async () => {
  const server = await startServer();
  const options = { allowErrors: [lostLinks] };
  const host = await visit(server, '/', { ...phone, ...options });
  await pickGame(host, 'Whot!');
  await press(host, 'Play a friend');
  await host.getByRole('radio', { name: '3', exact: true }).check();
  await host.getByText('House rules').click();
  await host.getByRole('switch', { name: 'No Pick three' }).check();
  await press(host, 'Create the link');
  const match = await arriveAtMatch(host);

  const pages = [host];
  for (const size of [phone, desktop]) {
    const page = await visit(server, `/match/${match}`, { ...size, ...options });
    await expectText(page, '.house-rules', /^House rules: No Pick three$/);
    await press(page, 'Accept');
    pages.push(page);
  }
  for (const page of pages) await button(page, /I’m ready/).click();
  const watcher = await visit(server, `/match/${match}`, { ...phone, ...options });
  await expectOnTable(watcher, /First holds 5 cards. Second holds 5 cards. Third holds 5 cards/);
  await expectOnPage(host, 'The deal is sealed');

  await playUntil(pages, () => hasMoves(watcher, 2));
  const before = await tableOn(host).textContent();
  await host.reload();
  await expect.poll(() => tableOn(host).textContent()).toBe(before);
  await playUntil(pages, () => hasMoves(watcher, 4));
  await server.restart();
  await playUntil(pages, () => hasResult(watcher));

  for (const page of [...pages, watcher]) {
    await expectResult(page, /Check up!|The market is empty/);
    await expectOnPage(page, 'Deal checked: fair');
  }
  await watcher.getByRole('button', { name: 'Replay' }).click();
  await expectOnTable(watcher, /First holds [A-Z].* Second holds [A-Z].* Third holds [A-Z]/);
  expect(await verdict(server)).toMatchObject(clean);
});

test('a quick match moves only the rating of Whot!, and is shown in the lobby', async () => {
  const server = await startServer();
  const table = await quickMatch(await guest(server), await guest(server), whot);
  const lobby = await visit(server, '/watch', desktop);
  await lobby.locator('.live-picture svg').waitFor();
  const pages = await Promise.all(
    table.seats.map((as) => visit(server, `/match/${table.match}`, { as, ...phone })),
  );
  await playUntil(pages, async () => (await table.seats[0].snapshot(table.match)).result !== null);
  for (const player of table.seats) {
    const { ratings } = await player.me();
    expect([ratings.whot?.games, ratings.overall.games]).toEqual([1, 0]);
  }
});

test('a double tap goes to market once, however soon the turn comes back', async () => {
  const server = await startServer();
  const { match, seats } = await quickMatch(await guest(server), await guest(server), whot);
  const page = await visit(server, `/match/${match}`, { as: seats[0], ...phone });
  const box = await hand(page).getByRole('button', { name: 'Go to market' }).boundingBox();
  const tap = () => page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
  await settle(page);
  await tap();
  await seats[1].next('event', ({ kind }) => kind === 'moved');
  await seats[1].send({ type: 'move', match, ply: 1, move: 'market' });
  await tap();
  await settle(page);
  expect((await seats[0].snapshot(match)).moves).toEqual(['market', 'market']);
});

test('on a slow link, the next move of a run waits for the one before', async () => {
  const server = await startServer({ 'match.countdown_ms': 0 });
  const players: [Client, Client] = [await guest(server), await guest(server)];
  const dealAHoldOn = async (): Promise<[string, string]> => {
    const { match } = await challenge(players, whot);
    const holdOn = (await players[0].snapshot(match)).legal.find((move) => move.endsWith('-1'));
    if (holdOn) return [match, holdOn];
    await players[0].send({ type: 'abort', match });
    return dealAHoldOn();
  };
  const [match, holdOn] = await dealAHoldOn();
  const proxy = await startProxy(server);
  const page = await visit(proxy, `/match/${match}`, { as: players[0], ...phone });
  await expectStatus(page, /Your turn/);
  await settle(page);
  proxy.delayMs = 1500;
  await hand(page)
    .getByRole('button', { name: new RegExp(`^${holdOn.replace('-', ' ')}$`, 'i') })
    .tap();
  await hand(page).getByRole('button', { name: 'Go to market' }).tap();
  await expect
    .poll(async () => (await players[0].snapshot(match)).moves)
    .toEqual([holdOn, 'market']);
});

test('the page objects to a commitment that is not the one it was first shown', async () => {
  const server = await startServer();
  const { match, seats } = await quickMatch(await guest(server), await guest(server), whot);
  const page = await visit(server, `/match/${match}`, { as: seats[0], ...phone });
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('crownhead.deals')))
    .toBeTruthy();
  const { commitment = '' } = await seats[0].snapshot(match);
  await seats[1].send({ type: 'resign', match });
  await expectOnPage(page, 'Deal checked: fair');
  await page.evaluate((shown) => {
    const deals = localStorage.getItem('crownhead.deals') ?? '';
    localStorage.setItem('crownhead.deals', deals.replace(shown, '0'.repeat(64)));
  }, commitment);
  await page.reload();
  await expectOnPage(page, 'This deal fails its check');
});

test('a match loads in under 150 KB, with its rules', async ({ annotate }) => {
  const server = await startServer();
  const { match, seats } = await quickMatch(await guest(server), await guest(server), whot);
  const proxy = await startProxy(server);
  const page = await visit(proxy, `/match/${match}`, { as: seats[0], ...phone });
  await hand(page).getByRole('button').first().waitFor();
  await page.waitForLoadState('networkidle');
  await annotate(`${(proxy.bytesDown / 1000).toFixed(1)} KB`);
  expect(proxy.bytesDown).toBeLessThan(150_000);
});
