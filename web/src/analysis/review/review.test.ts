import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { ManualTime } from '../../api/rehearsal';
import { engine } from '../../engine/testing';
import { pdn } from '../../pdn/testing';
import { rules } from '../../rules/testing';
import { Desk } from '../desk';
import { Shelf } from '../shelf';
import { Coach, movesOf, showStepMs } from './coach';
import { Report } from './report';
import { Reviews, reviveReviews, subjectOf, type Review, type Reviewer } from './reviews';

// 15-19 24x15 10x26 would win a man.
const missedShot = '[GameType "21"] [FEN "B:W21,23,24,29:B6,10,15,16"] 1. 6-9 24-19 2. 15x24 *';

const reviewer: Reviewer = {
  think: (request) => Promise.resolve().then(() => engine.review(request)),
  close: () => undefined,
};

function openDesk(game = missedShot) {
  const time = new ManualTime();
  const shelf = new Shelf(() => localStorage);
  const desk = new Desk({ rules, pdn, shelf, time, onKept: () => null }, 'english');
  desk.open(pdn.read(game), { notes: 'ignored' });
  const kept = signal<Review[]>([]);
  const reviews = new Reviews(reviewer, kept);
  const review = () => reviews.of(subjectOf(desk.work.value), desk.id);
  const start = () => reviews.start(subjectOf(desk.work.value), desk.id);
  return { desk, time, kept, reviews, review, start };
}

const reviewed = openDesk();
await reviewed.start();

function atTheError(prefersStillness = false) {
  const { desk, time } = openDesk();
  const review = reviewed.review();
  const [error] = review ? new Report(review, desk.work.value).errorsOf('black') : [];
  if (!error) throw new Error('The review found no error.');
  const coach = new Coach(desk, reviewer, () => prefersStillness);
  coach.watchDesk();
  const onBoard = () => coach.detour.value && movesOf(coach.detour.value).join(' ');
  return { desk, time, coach, error, onBoard };
}

test('findings come from the last move, and stay when the review is stopped', async () => {
  const { reviews, review, start, kept } = openDesk();
  reviews.partial.subscribe((partial) => partial?.findings[2] && reviews.stop());
  await start();
  expect(review()?.findings.map((finding) => finding?.grade)).toEqual([
    undefined,
    undefined,
    'forced',
  ]);
  expect(kept.value).toEqual([]);
});

test('a review outlasts a reload and further moves, but not a change of the game', () => {
  const { desk, review, kept } = reviewed;
  const stored: unknown = JSON.parse(JSON.stringify([...kept.value, { findings: [7] }, null]));
  expect(reviveReviews(stored)).toEqual(kept.value);
  desk.goTo(3);
  desk.play(['21-17']);
  expect(review()).not.toBeNull();
  desk.goTo(3);
  desk.deleteFromHere();
  expect(review()).toBeNull();
  desk.undo();
  expect(review()).not.toBeNull();
});

test('a game that is too long is refused with the reason', async () => {
  const shuffle = '32-28 1-5 28-32 5-1 '.repeat(251);
  const { reviews, start } = openDesk(`[GameType "21"] [FEN "W:WK32:BK1"] ${shuffle} *`);
  await start();
  expect(reviews.state.value).toBe('failed');
  expect(reviews.failure.value).toContain('1000 plies');
});

test('a missed shot plays itself, and joins the moves only when asked', () => {
  const { desk, time, coach, error, onBoard } = atTheError();
  coach.show(error, 'best');
  expect(onBoard()).toBe('');
  time.pass(5 * showStepMs);
  expect(onBoard()).toBe('15-19 24x15 10x26');
  expect(desk.text).not.toContain('15-19');
  coach.keep();
  expect(desk.text).toContain('(1. 15-19 24x15 2. 10x26)');
  expect(onBoard()).toBeNull();
});

test('with reduced motion a line waits after its first move', () => {
  const { time, coach, error, onBoard } = atTheError(true);
  coach.show(error, 'best');
  time.pass(5 * showStepMs);
  expect(onBoard()).toBe('15-19');
});

test('a second try is judged, and its verdict is dropped if the player has gone on', async () => {
  const { desk, coach, error } = atTheError();
  coach.ask(error);
  await coach.play('15-18');
  expect(coach.detour.value).toMatchObject({ attempt: { verdict: { grade: 'blunder' } } });
  coach.ask(error);
  await coach.play('15-19');
  expect(coach.detour.value).toMatchObject({ attempt: { verdict: { grade: 'best' } } });

  coach.ask(error);
  const judging = coach.play('10-14');
  desk.goTo(0);
  await judging;
  expect(coach.detour.value).toBeNull();
  expect(desk.work.value.cursor).toBe(0);
});
