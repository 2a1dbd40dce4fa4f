import { expect, test } from 'vitest';
import { afterTry, dueAmong, nextDueAt, withFound, type Mistake } from './mistakes';

const day = 86_400_000;
const found = { game: 'english', fen: 'B:W23:B15', played: '15-18', solution: ['15-19'] };

function tryAll(known: Mistake[], isSolved: boolean, now: number): Mistake[] {
  return dueAmong(known, now).reduce((all, one) => afterTry(all, one, isSolved, now), known);
}

test('a mistake comes back at growing intervals, and its review never brings it in again', () => {
  let [known, now] = [withFound([], [found, found], 0), 0];
  const waits = [];
  while (now < Infinity) {
    known = withFound(tryAll(known, true, now), [found], now);
    waits.push((nextDueAt(known) - now) / day);
    now = nextDueAt(known);
  }
  expect(waits).toEqual([1, 3, 7, 21, 60, Infinity]);
  expect(known).toHaveLength(1);
});

test('a miss brings it back in ten minutes, and starts the intervals again', () => {
  const missed = tryAll(tryAll(withFound([], [found], 0), true, 0), false, day);
  expect(nextDueAt(missed)).toBe(day + 600_000);
  expect(nextDueAt(tryAll(missed, true, 2 * day))).toBe(3 * day);
});
