// Solving whichever puzzle is on the board, with the solution that the API gives for it.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Puzzle } from '../../../../web/src/features/puzzles/api';
import { namesOf, rules } from '../../../../web/src/games/draughts/rules/testing';
import { pathOf } from '../../../../web/src/games/draughts/rules/types';
import { replay } from '../../../../web/src/shared/game/line';
import { expectBoard, movesListed, touch } from '../match/screen';

type Task = Pick<Puzzle, 'game' | 'fen' | 'solution'>;

/** Black gives the man on 15 and takes two. */
export const shot: Task = {
  game: 'english',
  fen: 'B:W21,23,24,29:B6,10,15,16',
  solution: ['15-19', '24x15', '10x26'],
};

export async function fromApi<Answer>(page: Page, route: string): Promise<Answer> {
  return (await (await page.request.get(`/api/v1${route}`)).json()) as Answer;
}

export async function shownId(page: Page): Promise<string> {
  const link = page.getByRole('link', { name: /^Puzzle \w+$/ });
  return (await link.innerText()).split(' ')[1] ?? '';
}

/** The squares to tap for each move of the solution. */
function stopsOf({ game, fen, solution }: Task): string[][] {
  const { layout, position } = rules(game);
  const { moves } = replay({ start: position(fen), moves: [] }, solution);
  return moves.map((move) => namesOf(layout, pathOf(move)).split(' '));
}

/** `wait` lets the time pass that a reply takes, where the clock stands still. */
export async function solve(page: Page, task: Task, wait?: () => Promise<void>): Promise<void> {
  await expectBoard(page, task.fen);
  for (const [ply, stops] of stopsOf(task).entries()) {
    if (ply % 2 === 0) {
      await touch(page, ...stops);
      continue;
    }
    await wait?.();
    await expect.poll(() => movesListed(page)).toHaveLength(ply + 1);
  }
}
