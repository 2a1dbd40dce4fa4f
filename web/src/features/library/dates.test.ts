import { expect, test } from 'vitest';
import { dateInWords } from './dates';

test.each([
  ['1954.07.09', '9 Jul 1954'],
  ['1954.07.??', 'Jul 1954'],
  ['1954.??.??', '1954'],
  ['1954.??.09', '1954'],
  ['????.??.??', ''],
  ['', ''],
  ['1954.02.30', '1954.02.30'],
  ['1954.13.01', '1954.13.01'],
  ['Spring 1954', 'Spring 1954'],
])('the date %s is shown as “%s”', (date, shown) => {
  expect(dateInWords(date)).toBe(shown);
});
