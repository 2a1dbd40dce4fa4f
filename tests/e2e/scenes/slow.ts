// Scenes of slow games: the lobby's list, confirming a move, and thinking ahead.
import { touch } from '../features/match/screen';
import { account, play } from '../harness';
import { press } from '../harness/pages';
import { slowMatch, slowTerms } from '../slow/steps';
import { arrive, longestName, see, startStillServer, type Tour } from './tour';

export const slowGames: Tour = async (look) => {
  const server = await startStillServer();
  const [ann, wide] = [await account(server, 'Ann'), await account(server, longestName)];
  const table = await slowMatch([ann, wide], { stake: 50 });
  await play(table, ['11-15', '23-19']);
  await slowMatch([ann, wide], { game: 'chess', clock: '14d' });
  await slowMatch([wide, ann], { game: 'international', clock: '7d' });
  await ann.send({ type: 'seek', ...slowTerms, game: 'russian' });
  await wide.request('PUT', '/me/holiday', { days: 12 });

  const page = await arrive(server, '/', { as: ann, permissions: ['notifications'] });
  await see(page, 'Get a notification');
  await page.getByRole('radio', { name: /^Days/ }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await look('slow games in the lobby', page, '.play-card');
  await press(page, 'Holiday');
  await look('a holiday', page);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: /^Your turn in/ }).click();
  await see(page, 'On holiday');
  await touch(page, 8, 11);
  await see(page, 'Send 8-11?');
  await look('a move to confirm', page);
  await press(page, 'Send 8-11');
  await press(page, 'Try lines');
  await touch(page, 22, 17, 4, 8);
  await press(page, 'Save as conditional');
  await see(page, 'If 22-17, then 4-8.');
  await touch(page, 22, 18);
  await look('trying lines', page, '.about');
};
