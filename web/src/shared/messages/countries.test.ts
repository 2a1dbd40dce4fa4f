import { expect, test } from 'vitest';
import { countriesOf } from './countries';

test.each([
  [['pt-BR', 'pt', 'en-US', 'en'], ['BR']],
  [['pt-PT'], ['PT']],
  [['th'], ['TH']],
  [['en-NG', 'en-US'], ['NG']],
  [
    ['en-US', 'en', 'ru'],
    ['US', 'RU'],
  ],
  [['zh-Hant-TW'], ['TW']],
  [['nl_BE.UTF-8'], ['BE']],
  [['en-US@posix'], ['US']],
  [['C', '', '*', 'x-private', 'qqq'], []],
  [['C', 'it'], ['IT']],
  [undefined, []],
])('the languages %j mean %j', (languages, countries) => {
  expect(countriesOf(languages)).toEqual(countries);
});
