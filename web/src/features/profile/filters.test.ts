import { expect, test } from 'vitest';
import { filtersIn, isFiltered } from './filters';

test('each filter is read from the address', () => {
  const query = { game: 'chess', result: 'win', side: 'second', from: '2024-02-29' };
  expect(filtersIn({ ...query, opponent: '12', page: '3' })).toEqual({ ...query, opponent: 12 });
});

test.each([
  { game: 'ludo' },
  { opponent: '0' },
  { opponent: '1e3' },
  { result: 'won' },
  { side: 'white' },
  { from: '2023-02-29' },
  { from: '0002-01-01' },
  { to: '2024' },
  { to: 'yesterday' },
])('%o is no filter', (query) => {
  expect(isFiltered(filtersIn(query))).toBe(false);
});
