// Games over bad connections. FAULT_SEEDS=1-50 plays that range in place of the usual few.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { GameId } from '../../../web/src/api';
import { lostLinks, phone, play, startServer, type Table, type WindowOptions } from '../harness';
import { startProxy, type Proxy } from './proxy';
import { expectBoard, expectStatus, movesListed, openMatch, privateMatch } from './screen';
import { stopsOf, touch } from './screen';

const [firstSeed = 1, lastSeed = firstSeed] = (process.env.FAULT_SEEDS ?? '1-2')
  .split('-')
  .map(Number);
const seeds = Array.from({ length: lastSeed - firstSeed + 1 }, (_, index) => firstSeed + index);
const games: GameId[] = ['russian', 'english', 'international', 'turkish', 'italian', 'frisian'];
const longestGame = 40;
const recoveryMs = 30_000;
const screen: WindowOptions = { ...phone, reducedMotion: 'reduce', allowErrors: [lostLinks] };

interface Viewer {
  page: Page;
  link: Proxy;
}

/** Gives whole numbers below a limit (Park and Miller's generator). */
function dice(seed: number): (limit: number) => number {
  let state = seed * 7919;
  return (limit) => (state = (state * 48_271) % 0x7fffffff) % limit;
}

function pick<Item>(items: Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

/** A match in which each of `seats` has only a browser, behind a link of its own. */
async function overBadLinks(game: GameId, seats: (number | null)[]) {
  const patient = { 'match.first_move_ms': 120_000, 'match.reconnect_ms': 120_000 };
  const server = await startServer(patient);
  const table = await privateMatch(server, { game, clock: '10+5' });
  const viewers: Viewer[] = [];
  for (const seat of seats) {
    const link = await startProxy(server);
    const page = await openMatch(link, table, seat, screen);
    await page.waitForLoadState('networkidle');
    if (seat !== null) table.seats[seat]?.disconnect();
    viewers.push({ page, link });
  }
  return { table, viewers };
}

const snapshotOf = ({ match, seats }: Table) => seats[0].snapshot(match);

/** Stalls the link, and gives the milliseconds until the page says that it is unsure. */
async function timeStall({ page, link }: Viewer): Promise<number> {
  await expect.poll(() => page.locator('.match-unsure').count(), { timeout: recoveryMs }).toBe(0);
  const stalledAt = Date.now();
  link.stall();
  const shownAt = await page.locator('.status').evaluate(async (status) => {
    while (!status.textContent.includes('Reconnecting')) {
      await new Promise((resume) => setTimeout(resume, 20));
    }
    return Date.now();
  });
  return shownAt - stalledAt;
}

function strike(link: Proxy, roll: (limit: number) => number): void {
  const fault = roll(4);
  const ms = 50 + roll(600);
  if (fault === 0) link.delayMs = ms % 250;
  if (fault === 1) link.cut();
  if (fault < 2) return;
  // One way only: a move that never arrives, or an answer that doesn't.
  link.stall([roll(2) === 0 ? 'up' : 'down']);
  setTimeout(() => (fault === 2 ? link.cut() : link.release()), ms);
}

test.each(seeds)(
  'game %i: every board ends as the server’s, with each move once',
  async (seed) => {
    const roll = dice(seed);
    const { table, viewers } = await overBadLinks(pick(games, seed), [0, 1, null]);
    const anyone = () => pick(viewers, roll(viewers.length));
    const stallPly = 2 + roll(8);
    const intended: string[] = [];
    let stall: Promise<number> | undefined;

    for (let now = await snapshotOf(table); !now.result && intended.length < longestGame;) {
      const { page } = pick(viewers, now.turn);
      const move = pick(now.legal, roll(now.legal.length));
      await expectBoard(page, now.fen, recoveryMs);
      if (intended.length === stallPly) stall = timeStall(anyone());
      if (intended.length > stallPly) await stall;
      if (intended.length !== stallPly && roll(3) === 0) strike(anyone().link, roll);
      await touch(page, ...stopsOf(now, move));
      intended.push(move);
      const latest = async () => (now = await snapshotOf(table)).moves;
      await expect.poll(latest, { timeout: recoveryMs }).toEqual(intended);
    }

    const { fen, moves } = await snapshotOf(table);
    expect(moves).toEqual(intended);
    for (const { page } of viewers) {
      await expectBoard(page, fen, recoveryMs);
      await expect.poll(() => movesListed(page), { timeout: recoveryMs }).toEqual(intended);
      await expect
        .poll(() => page.locator('.board-pending').count(), { timeout: recoveryMs })
        .toBe(0);
    }
    if (process.env.FAULT_SEEDS)
      console.log(`${intended.length} plies; stall shown after ${(await stall) ?? NaN} ms`);
    expect(await stall).toBeLessThan(5000);
  },
  240_000,
);

test('a move and a premove made while the link is down are each played once', async () => {
  const { table, viewers } = await overBadLinks('english', [0]);
  const { page, link } = pick(viewers, 0);
  link.isDown = true;
  link.cut();
  await touch(page, 11, 15, 15, 22);
  await expectStatus(page, /Reconnecting[^]*Your move will be sent/);
  expect(await page.locator('.board-pending').count()).toBe(1);
  link.isDown = false;
  await table.seats[1].next('event', (event) => event.kind === 'moved');
  link.cut();
  await table.seats[1].send({ type: 'move', match: table.match, ply: 1, move: '22-18' });
  await expect
    .poll(async () => (await snapshotOf(table)).moves)
    .toEqual(['11-15', '22-18', '15x22']);
  await play(table, ['25x18']);
  await expectBoard(page, (await snapshotOf(table)).fen);
});
