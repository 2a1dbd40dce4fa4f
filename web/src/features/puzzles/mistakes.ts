// The player's own mistakes, which come back at growing intervals. It has no DOM.
import type { OwnMistake } from '../analysis';

const dayMs = 86_400_000;
/** By the number of times in a row that it has been solved. After the last it is learnt. */
const intervalsMs = [600_000, ...[1, 3, 7, 21, 60].map((days) => days * dayMs)];
const mistakesKept = 300;

export interface Mistake extends OwnMistake {
  streak: number;
  /** Null once it is learnt or dropped. It stays, or its review would bring it in again. */
  dueAt: number | null;
}

const isSame = (one: OwnMistake, other: OwnMistake) =>
  one.game === other.game && one.fen === other.fen;

/** The same list, if none is new. To make room, those that are done with go first. */
export function withFound(known: Mistake[], found: OwnMistake[], now: number): Mistake[] {
  const fresh = found
    .filter((one, at) => ![...known, ...found.slice(0, at)].some((other) => isSame(one, other)))
    .map((one): Mistake => ({ ...one, streak: 0, dueAt: now }));
  if (fresh.length === 0) return known;
  const isSpare = (one: Mistake) =>
    one.dueAt === null && !found.some((other) => isSame(one, other));
  const all = [...fresh, ...known];
  return all
    .sort((one, other) => Number(isSpare(one)) - Number(isSpare(other)))
    .slice(0, mistakesKept);
}

export function afterTry(known: Mistake[], tried: Mistake, isSolved: boolean, now: number) {
  const streak = isSolved ? tried.streak + 1 : 0;
  const interval = intervalsMs[streak];
  const dueAt = interval === undefined ? null : now + interval;
  return known.map((one) => (isSame(one, tried) ? { ...one, streak, dueAt } : one));
}

export const without = (known: Mistake[], dropped: Mistake) =>
  known.map((one) => (isSame(one, dropped) ? { ...one, dueAt: null } : one));

export const dueAmong = (known: Mistake[], now: number) =>
  known.filter(({ dueAt }) => dueAt !== null && dueAt <= now);

/** Infinity if none will come back. */
export const nextDueAt = (known: Mistake[]) =>
  Math.min(...known.map(({ dueAt }) => dueAt ?? Infinity));
