import { expect, test } from 'vitest';
import type { AnalysisRequest, Thought } from '../../shared/game/engine';
import { Evaluator, roundsMs } from './evaluator';

/** An evaluator whose engine is played by the test. */
function rehearse() {
  const asked: {
    request: AnalysisRequest;
    answer: (thought: Thought) => void;
    fail: () => void;
  }[] = [];
  const think = (request: AnalysisRequest) =>
    new Promise<Thought>((answer, fail) => asked.push({ request, answer, fail }));
  const evaluator = new Evaluator({ think, cancel: () => null });
  const answer = async (outcome: Thought['outcome'] = null, ...next: Thought['outcome'][]) => {
    const others = next.map((proven) => ({ score: 0, line: [], outcome: proven }));
    asked.at(-1)?.answer({ move: '', score: 0, depth: 1, nodes: 1, line: [], outcome, others });
    await Promise.resolve();
  };
  return { evaluator, asked, answer };
}

const after = (...moves: string[]) => ({ game: 'english', moves });

test('it thinks for longer and longer, and then rests', async () => {
  const { evaluator, asked, answer } = rehearse();
  evaluator.consider(after());
  while (evaluator.state.value === 'thinking') await answer();
  expect(asked.map(({ request }) => request.timeLimitMs)).toEqual(roundsMs);
});

test('a proven result needs no more thought', async () => {
  const { evaluator, answer } = rehearse();
  evaluator.consider(after());
  await answer('win');
  expect(evaluator.state.value).toBe('resting');
});

test('of several lines, it goes on until the last is proven', async () => {
  const { evaluator, asked, answer } = rehearse();
  evaluator.consider({ ...after(), lines: 3 });
  await answer('win', 'win', null);
  expect(evaluator.state.value).toBe('thinking');
  await answer('win', 'win', 'draw');
  expect(evaluator.state.value).toBe('resting');
  expect(asked.map(({ request }) => request.lines)).toEqual([3, 3]);
});

test('positions that were only passed through are never thought about', async () => {
  const { evaluator, asked, answer } = rehearse();
  for (const move of ['9-13', '9-14', '11-15']) evaluator.consider(after(move));
  await answer();
  expect(evaluator.verdict.value).toBeNull();
  expect(asked.map(({ request }) => request.moves)).toEqual([['9-13'], ['11-15']]);
});

test('an answer that comes after it was stopped is ignored', async () => {
  const { evaluator, asked, answer } = rehearse();
  evaluator.consider(after());
  evaluator.consider(null);
  await answer();
  expect([evaluator.verdict.value, asked.length]).toEqual([null, 1]);
});

test('after a failure the next position is tried afresh', async () => {
  const { evaluator, asked } = rehearse();
  evaluator.consider(after());
  asked[0]?.fail();
  await Promise.resolve();
  expect(evaluator.state.value).toBe('failed');
  evaluator.consider(after('11-15'));
  expect(asked).toHaveLength(2);
});
