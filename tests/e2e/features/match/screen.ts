// The match page as a person uses it: squares by name, under a real pointer.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { namesOf, rules } from '../../../../web/src/games/draughts/rules/testing';
import { pathOf } from '../../../../web/src/games/draughts/rules/types';
import type { ChallengeTerms, Snapshot } from '../../../../web/src/shared/api';
import {
  getReady,
  guest,
  openPage,
  usualTerms,
  type Client,
  type Server,
  type Table,
  type WindowOptions,
} from '../../harness';

type Name = string | number;

export function centreOf(page: Page, square: Name): Promise<[number, number]> {
  return page.evaluate((name): [number, number] => {
    const cell = document.querySelector(`[role="gridcell"][data-name="${name}"]`);
    // Playwright scrolls the page about while it waits for a dimmed control.
    cell?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const box = cell?.getBoundingClientRect();
    if (!box) throw new Error(`Square ${name} is not on the screen.`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }, square);
}

export async function click(page: Page, ...squares: Name[]): Promise<void> {
  for (const square of squares) await page.mouse.click(...(await centreOf(page, square)));
}

export async function touch(page: Page, ...squares: Name[]): Promise<void> {
  for (const square of squares) await page.touchscreen.tap(...(await centreOf(page, square)));
}

export async function drag(page: Page, from: Name, to: Name): Promise<void> {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 2 });
  await page.mouse.up();
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** Runs in the page. A control ignores presses for half a second after it replaces another. */
export function untilSettled(): Promise<void> {
  return new Promise((resume) =>
    requestAnimationFrame(() => setTimeout(() => setTimeout(resume, 550))),
  );
}

export const settle = (page: Page) => page.evaluate(untilSettled);

export function movesListed(page: Page): Promise<string[]> {
  return page.locator('button.move').allTextContents();
}

export async function expectText(page: Page, part: string, words: RegExp): Promise<void> {
  await expect.poll(() => page.locator(part).innerText()).toMatch(words);
}

export const expectStatus = (page: Page, words: RegExp) => expectText(page, '.status', words);
export const expectResult = (page: Page, words: RegExp) => expectText(page, '.result', words);

/** Runs in the page: the pieces drawn, such as `WK4`, once they are as wanted or time is up. */
async function piecesDrawn([wanted, timeout]: readonly [string, number]): Promise<string> {
  const nameOf = (piece: HTMLElement) => {
    const side = piece.querySelector('.piece-white') ? 'W' : 'B';
    return `${side}${piece.querySelector('.piece-crown') ? 'K' : ''}${piece.dataset.name ?? ''}`;
  };
  for (const deadline = Date.now() + timeout; ;) {
    const pieces = [...document.querySelectorAll<HTMLElement>('.board-area [data-piece]')];
    const drawn = pieces.map(nameOf).sort().join();
    if (drawn === wanted || Date.now() > deadline) return drawn;
    await new Promise((resume) => setTimeout(resume, 25));
  }
}

export async function expectBoard(page: Page, fen: string, timeout = 10_000): Promise<void> {
  const [, ...armies] = fen.split(':');
  const pieces = armies.flatMap((army) =>
    (army.slice(1).match(/[^,]+/g) ?? []).map((piece) => army.charAt(0) + piece),
  );
  const wanted = pieces.sort().join();
  expect(await page.evaluate(piecesDrawn, [wanted, timeout] as const)).toBe(wanted);
}

/** The squares to tap for a legal move. */
export function stopsOf({ game, fen }: Snapshot, move: string): string[] {
  const { layout, position } = rules(game);
  return namesOf(layout, pathOf(position(fen).play(move))).split(' ');
}

/** Two guests at the first move of a private match. */
export async function privateMatch(
  server: Server,
  terms: Partial<ChallengeTerms> = {},
): Promise<Table> {
  return challenge([await guest(server), await guest(server)], terms);
}

export async function challenge(
  seats: [Client, Client],
  terms: Partial<ChallengeTerms>,
): Promise<Table> {
  const command = { type: 'challenge', ...usualTerms, ...terms, seat: 0 } as const;
  const { match, code } = await seats[0].send(command);
  await seats[1].send({ type: 'join', code });
  await Promise.all(seats.map((client) => getReady(client, match)));
  return { match, seats };
}

/** The match page of a seat, or of a visitor if `seat` is null, once its board is there. */
export async function openMatch(
  site: { url: string },
  { match, seats }: Table,
  seat: number | null,
  options: WindowOptions = {},
): Promise<Page> {
  const as = seat === null ? undefined : seats[seat];
  const page = await openPage(site, `/match/${match}`, { as, ...options });
  await page.getByRole('grid').waitFor();
  return page;
}

/** A game that Black helps to lose, so that it is short: White takes all twelve men. */
export const shortGame = `10-15 23-19 12-16 19x10 7x14 22-17 3-7 17x3 9-14 3x19 11-16 19x12
  4-8 12x3 2-7 3x17 6-10 17-13 5-9 13x15 1-6 25-22 6-10 15x6`.split(/\s+/);
