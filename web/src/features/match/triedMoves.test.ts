import { expect, test } from 'vitest';
import { stillTried } from './triedMoves';

const tried = { from: ['11-15'], moves: ['22-18', '15x22', '25x18'] };

test('tried moves go as the match plays them', () => {
  expect(stillTried(tried, ['11-15'])).toEqual(tried.moves);
  expect(stillTried(tried, ['11-15', '22-18'])).toEqual(['15x22', '25x18']);
  expect(stillTried(tried, ['11-15', ...tried.moves, '8-11'])).toEqual([]);
});

test('they all go when the match takes another way, or a move is taken back', () => {
  expect(stillTried(tried, ['11-15', '23-19'])).toEqual([]);
  expect(stillTried(tried, [])).toEqual([]);
});
