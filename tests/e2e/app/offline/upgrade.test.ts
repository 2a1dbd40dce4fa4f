import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, expectStatus, movesListed } from '../../features/match/screen';
import { desktop, guest, lostLinks, play, quickMatch, refusals, startServer } from '../../harness';
import { arriveAtMatch, follow, visit } from '../../harness/pages';
import { buildOf, cachesOf, startUpgradable, whenKept, withWorker } from './steps';

const whenConnected = (page: Page) => page.locator('[data-state="open"]').waitFor();

test('an upgrade leaves a match alone, and its old tab can still open every page', async () => {
  const { server, upgrade } = await startUpgradable();
  const [me, other] = [await guest(server), await guest(server)];
  const page = await visit(server, '/', { ...withWorker, ...desktop, as: me });
  await whenKept(page);
  const oldBuild = await buildOf(page);
  const table = await quickMatch(me, other);
  await arriveAtMatch(page);
  const isFirst = table.seats[0] === me;
  await play(table, isFirst ? ['11-15', '24-20'] : ['11-15', '24-20', '8-11']);

  await upgrade();
  await other.connect();
  expect((await fetch(server.url + (oldBuild ?? ''))).status).toBe(404);
  await expectStatus(page, /Your turn/);
  await click(page, ...(isFirst ? [8, 11] : [28, 24]));
  await expect
    .poll(async () => (await other.snapshot(table.match)).moves.length)
    .toBe(isFirst ? 3 : 4);
  await other.send({ type: 'resign', match: table.match });

  // Another tab gets the new build and keeps it, while the old tab is still open.
  const newTab = await page.context().newPage();
  await newTab.goto('/');
  await whenKept(newTab);
  const newBuild = await buildOf(newTab);
  expect(newBuild).not.toBe(oldBuild);
  expect(await movesListed(page)).toHaveLength(isFirst ? 3 : 4);
  await follow(page, 'Learn');
  await page.getByRole('link', { name: /^Frisian/ }).waitFor();
  expect(await buildOf(page)).toBe(oldBuild);

  await page.close();
  await newTab.reload();
  await expect.poll(async () => (await cachesOf(newTab)).sort()).toEqual([newBuild, 'site']);
});

test('an old tab that had kept nothing gets the new build when it next needs code', async () => {
  const { server, upgrade } = await startUpgradable();
  const page = await visit(server, '/', { allowErrors: [lostLinks, refusals, /MIME type/] });
  await whenConnected(page);
  await upgrade();
  await whenConnected(page);
  await follow(page, 'Learn');
  await page.getByRole('link', { name: /^Frisian/ }).waitFor();
});

test('nothing is kept during the player’s match, and all of it afterwards', async () => {
  const server = await startServer();
  const table = await quickMatch(await guest(server), await guest(server));
  const page = await visit(server, '/sign-in', { ...withWorker, as: table.seats[0] });
  await page.clock.install();
  await page.goto(`/match/${table.match}`);
  await expectStatus(page, /Your turn/);
  // In steps, with a message between them, so that the link stays open.
  for (const move of ['11-15', '24-20', '8-11', '28-24']) {
    await page.clock.runFor(2000);
    await play(table, [move]);
    await expect.poll(() => movesListed(page)).toContain(move);
  }
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await table.seats[1].send({ type: 'resign', match: table.match });
  await whenKept(page);
});
