// Slow games in a browser.
import type { Page, Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { makeTournament } from '../../clubs/steps';
import { withWorker } from '../../app/offline/steps';
import { clean, verdict } from '../../coins/audit';
import {
  account,
  Client,
  lostLinks,
  phone,
  play,
  refusals,
  startServer,
  type Server,
} from '../../harness';
import { databaseIn, sql } from '../../harness/operator';
import { arriveAtMatch, expectOnPage, fill, follow, press, visit } from '../../harness/pages';
import { daysAhead } from '../../harness/time';
import { startPushService } from '../../slow/push-service';
import { day, matchesOf, slowMatch, slowTerms } from '../../slow/steps';
import { click, expectStatus, expectText, movesListed, settle, touch } from '../match/screen';

/** The server comes back `ahead` days on. It counts as having run for all of that but `down`. */
async function skipTo(server: Server, ahead: number, down: number): Promise<void> {
  await server.kill();
  const lastSeen = Date.now() + (ahead - down) * day;
  sql(databaseIn(server.dataDir), `UPDATE sweeps SET last_at = ${lastSeen}`);
  server.through = daysAhead(ahead);
  await server.start();
}

async function send(page: Page, from: string | number, to: string | number, move: string) {
  await expectStatus(page, /Your turn/);
  await settle(page);
  await touch(page, from, to);
  await press(page, `Send ${move}`);
  await expectStatus(page, /Bob to move/);
}

test('three games are played across a restart and several days', async () => {
  const server = await startServer({ 'match.rematch_ms': 0 });
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const page = await visit(server, '/', { as: ann, ...phone, allowErrors: [lostLinks] });
  await page.getByRole('radio', { name: /^Days/ }).click();
  await page.getByRole('radio', { name: '14 days' }).click();
  await page.getByRole('button', { name: 'Play online' }).dblclick();
  await expectOnPage(page, 'Finding an opponent');
  await bob.send({ type: 'seek', ...slowTerms, clock: '14d' });
  const quick = (await bob.next('slow', ({ matches }) => matches.length > 0)).matches[0];
  if (!quick) expect.unreachable();
  if (quick.my_turn) await bob.send({ type: 'move', match: quick.id, ply: 0, move: '11-15' });
  const chess = await slowMatch([ann, bob], { game: 'chess', clock: '3d' });
  const short = await slowMatch([ann, bob], { clock: '1d' });
  await play(short, ['11-15', '23-19']);

  // The most urgent comes first, and nothing is sent until it is confirmed.
  await page.getByRole('link', { name: 'Your turn in 3 slow games' }).click();
  expect(await arriveAtMatch(page)).toBe(short.match);
  await expectStatus(page, /Your turn/);
  await settle(page);
  await touch(page, 9, 13);
  await press(page, 'Undo');
  await send(page, 8, 11, '8-11');
  expect((await bob.snapshot(short.match)).moves).toEqual(['11-15', '23-19', '8-11']);

  await follow(page, 'Next game');
  await page.waitForURL(`/match/${chess.match}`);
  await send(page, 'e2', 'e4', 'e4');
  await press(page, 'Try lines');
  await touch(page, 'e7', 'e5', 'g1', 'f3');
  await press(page, 'Save as conditional');
  await expectOnPage(page, 'If e5, then Nf3.');
  await press(page, 'Done');
  await fill(page, { 'Private notes': 'The Ruy Lopez?' });
  await follow(page, 'Next game');
  await page.waitForURL(`/match/${quick.id}`);
  await (quick.my_turn ? send(page, 23, 19, '23-19') : send(page, 11, 15, '11-15'));

  // Five days down cost nobody anything.
  await page.goto(`/match/${chess.match}`);
  await expectOnPage(page, 'If e5, then Nf3.');
  await page.waitForLoadState('networkidle');
  await skipTo(server, 5, 5);
  await bob.connect();
  expect(await matchesOf(bob)).toHaveLength(3);
  await expectText(page, '.clock', /^(2d 23|3d 0)h$/);
  await bob.send({ type: 'move', match: chess.match, ply: 1, move: 'e7e5' });
  await expect.poll(() => movesListed(page)).toEqual(['e4', 'e5', 'Nf3']);
  expect(await page.getByLabel('Private notes').inputValue()).toBe('The Ruy Lopez?');

  // Two days up lose Bob the game of one day a move.
  await page.goto('/');
  await page.getByRole('button', { name: 'Holiday' }).waitFor();
  await skipTo(server, 7, 0);
  await expectOnPage(page, 'You won');
  expect((await bob.snapshot(short.match)).result).toEqual({ winner: 0, reason: 'timeout' });
  expect((await matchesOf(ann)).map(({ id }) => id)).toEqual([chess.match, quick.id]);
  await bob.connect();
  for (const match of [chess.match, quick.id]) await bob.send({ type: 'resign', match });
  await page.locator('.slow-games').waitFor({ state: 'detached' });

  await page.goto(`/match/${chess.match}`);
  await follow(page, 'Rematch');
  await press(page, 'Send the challenge');
  expect(await bob.next('challenged')).toMatchObject({ game: 'chess', clock: '3d' });
  expect(verdict(server)).toMatchObject(clean);
}, 90_000);

test('the engine is off for a slow game’s positions only, and notes from two places are kept', async () => {
  const server = await startServer();
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const table = await slowMatch([ann, bob]);
  await play(table, ['11-15', '23-19']);
  const page = await visit(server, `/match/${table.match}`, {
    as: ann,
    allowErrors: [refusals, lostLinks],
  });
  await page.getByLabel('Private notes').waitFor();
  const notes = `/me/matches/${table.match}/notes`;
  await ann.request('PUT', notes, { text: 'From the phone', revision: 0 });
  await fill(page, { 'Private notes': 'From here' });
  await expect.poll(() => ann.get(notes)).toMatchObject({ text: 'From the phone\nFrom here' });
  await expectOnPage(page, 'Saved');

  // An answer that is lost must not make the page take its own text for another's.
  const loseTheAnswer = async (route: Route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route(`**${notes}`, loseTheAnswer, { times: 1 });
  await fill(page, { 'Private notes': 'A typo' });
  await expectOnPage(page, 'Not saved yet');
  await fill(page, { 'Private notes': 'Mended' });
  await expect.poll(() => ann.get(notes)).toMatchObject({ text: 'Mended' });

  await page.goto(`/analysis?match=${table.match}`);
  await expectOnPage(page, 'Ann v Bob');
  await page.keyboard.press('End');
  await expectOnPage(page, 'The engine is off for positions of your slow games.');
  await click(page, 8, 11);
  await expectOnPage(page, 'The engine is off for positions of your slow games.');
  await page.goto('/analysis?game=english&moves=9-13_22-18');
  await page.getByRole('group', { name: 'Best line' }).waitFor();
});

test('permission is asked for only on a press, and a push is shown', async () => {
  const service = await startPushService();
  const server = await startServer(service.settings);
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const device = service.newDevice();
  const options = { as: ann, ...withWorker, permissions: ['notifications'] };
  const page = await visit(server, '/how-to-play', options);
  // The browser's own push service is not on this machine.
  await page.addInitScript((subscription) => {
    const made = { ...subscription, toJSON: () => subscription } as unknown as PushSubscription;
    PushManager.prototype.subscribe = () => Promise.resolve(made);
  }, device.subscription);
  const devTools = await page.context().newCDPSession(page);
  let registrationId = '';
  devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId = registrations[0]?.registrationId ?? registrationId;
  });
  await devTools.send('ServiceWorker.enable');
  await page.goto('/');
  await expectOnPage(page, 'Play online');
  expect(await page.getByRole('button', { name: 'Notify me' }).count()).toBe(0);

  const table = await slowMatch([bob, ann]);
  await page.getByRole('button', { name: 'Notify me' }).waitFor();
  expect(await ann.get('/me/push')).toMatchObject({ endpoint: null });
  await press(page, 'Notify me');
  await expectOnPage(page, 'This device will be notified.');
  await play(table, 1);
  await expect.poll(() => device.kinds).toEqual(['turn']);
  const deliver = () =>
    devTools.send('ServiceWorker.deliverPushMessage', {
      origin: server.url,
      registrationId,
      data: JSON.stringify(device.received.at(-1)?.news),
    });
  await deliver();
  const shown = () =>
    page.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map((one) => [one.title, one.body, String(one.data)]);
    });
  await expect
    .poll(shown)
    .toEqual([['Your turn against Bob', 'English draughts', `/match/${table.match}`]]);

  // An arena pairs nobody who has no socket, so Ann's page stays in the lobby.
  const away = new Client(server.url);
  await away.request('POST', '/guests');
  const night = await makeTournament(bob, { format: 'arena', minutes: 60 }, [ann, away]);
  await bob.request('POST', `/tournaments/${night}/start`);
  await expect.poll(() => device.kinds).toEqual(['turn', 'tournament']);
  await deliver();
  await expect
    .poll(shown)
    .toContainEqual(['Your tournament has started', 'Club night', `/tournaments/${night}`]);

  await press(page, 'Notifications');
  await page.getByRole('switch').click();
  await expect.poll(() => ann.get('/me/push')).toMatchObject({ endpoint: null });
});
