import { expect, test } from 'vitest';
import { sharesOf } from './shares';

test('shares add up to 100, and a count of nothing gets none', () => {
  expect(sharesOf([1, 1, 1])).toEqual([34, 33, 33]);
  expect(sharesOf([1, 0, 2])).toEqual([33, 0, 67]);
  expect(sharesOf([3, 2, 3])).toEqual([38, 25, 37]);
  expect(sharesOf([0, 7, 0])).toEqual([0, 100, 0]);
  expect(sharesOf([0, 0, 0])).toEqual([0, 0, 0]);
});
