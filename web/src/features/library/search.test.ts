import { expect, test } from 'vitest';
import { addressOf, hasBadYear, requestFor, searchIn } from './search';

const read = (address: string) =>
  searchIn(Object.fromEntries(new URL(address, 'http://site').searchParams));

test('a search comes back from its address, on the same page', () => {
  const search = {
    player: 'Hüber & Sohn',
    event: '',
    year: '1954',
    game: 'chess',
    trail: [20, 47],
  };
  expect(read(addressOf(search))).toEqual(search);
  expect(requestFor(search)).toEqual({
    player: 'Hüber & Sohn',
    year: 1954,
    game: 'chess',
    after: 47,
  });
});

test('a game or a page that makes no sense is left out', () => {
  expect(addressOf(read('/library?game=ludo&after=2_x'))).toBe('/library');
});

test('a year has four digits, if it is given', () => {
  const years = ['', '1982', '82', '0982', '19x2'];
  expect(years.filter((year) => hasBadYear(searchIn({ year })))).toEqual(['82', '0982', '19x2']);
});
