import { expect, test } from 'vitest';
import { findGame } from '../../games';
import { engine } from '../../games/draughts/engine/testing';
import { ManualTime } from '../../shared/api/testing';
import { load } from '../../shared/loading/lazy';
import type { Judge } from '../../shared/review/secondTry';
import { fetchFromDisk } from '../../shared/wasm/testing';
import { Solver } from './solver';
import type { Task } from './task';

fetchFromDisk();

const realJudge: Judge = { think: (request) => Promise.resolve(engine.review(request)) };
const noJudge: Judge = { think: () => Promise.reject(new Error('offline')) };

// Black gives the man on 15 and takes two.
const shot: Task = {
  game: 'english',
  fen: 'B:W21,23,24,29:B6,10,15,16',
  solution: ['15-19', '24x15', '10x26'],
  aim: 'win',
};

async function solving(task: Task, judge = realJudge) {
  const analysis = findGame(task.game)?.analysis;
  if (!analysis) throw new Error(task.game);
  const [time, results] = [new ManualTime(), [] as (boolean | null)[]];
  const around = { variant: await load(analysis), judge, time };
  const solver = new Solver(task, { ...around, onResult: (result) => results.push(result) });
  const play = async (move: string) => {
    solver.play(move);
    await new Promise((resume) => setTimeout(resume));
  };
  return { solver, time, results, play, state: () => solver.state.value };
}

test('the solution, however it is spelt, is answered and solves the puzzle', async () => {
  const { time, results, play, state } = await solving(shot, noJudge);
  await play('15-19');
  time.pass(1000);
  expect(state()).toMatchObject({ phase: 'asking', moves: ['15-19', '24x15'] });
  await play('10x19x26');
  expect([state().phase, results]).toEqual(['solved', [true]]);
});

test('a wrong move is refuted and taken back, and only the first try counts', async () => {
  const { time, results, play, state } = await solving(shot);
  await play('15-18');
  time.pass(500);
  expect(state().moves).toEqual(['15-18', '23x7']);
  time.pass(10_000);
  expect(state()).toMatchObject({ phase: 'asking', moves: [], attempt: { verdict: 'wrong' } });
  await play('15-19');
  time.pass(1000);
  await play('10x26');
  expect([state().phase, results]).toEqual(['solved', [false]]);
});

test('another move that the engine finds to win solves it too', async () => {
  const { results, play } = await solving({ ...shot, fen: 'B:W29:BK1,K2,K3', solution: ['1-6'] });
  await play('3-8');
  expect(results).toEqual([true]);
});

test('another checkmate needs no engine', async () => {
  const fen = '6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1';
  const mate: Task = { game: 'chess', fen, solution: ['Ra8#'], aim: 'win' };
  const { results, play } = await solving(mate, noJudge);
  await play('Rb8');
  expect(results).toEqual([true]);
});

test('a move that nothing can judge is not counted as wrong', async () => {
  const { results, play } = await solving(shot, noJudge);
  await play('15-18');
  expect(results).toEqual([null]);
});

test('a sound move betters a mistake, but does not solve a puzzle', async () => {
  const level = { game: 'english', fen: 'B:W21-32:B1-12', solution: ['11-15'] };
  const outcomes = [];
  for (const aim of ['better', 'win', 'unknown'] as const) {
    const { play, state } = await solving({ ...level, aim });
    await play('9-14');
    outcomes.push(state().attempt?.verdict);
  }
  expect(outcomes).toEqual(['as good', 'wrong', 'different']);
});
