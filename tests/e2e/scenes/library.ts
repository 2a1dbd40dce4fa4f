// Scenes of the library: importing, searching, the explorer, a player's games, a reported study.
import { pick } from '../features/analysis/steps';
import { archive, openExplorer, pdn } from '../features/library/steps';
import { account, beat } from '../harness';
import { fill, press } from '../harness/pages';
import { idOf, staff } from '../people/steps';
import { arrive, longestName, see, startStillServer, turnTo, type Tour } from './tour';

export const library: Tour = async (look) => {
  const server = await startStillServer();
  const [ada, wide] = [await staff(server, 'Ada', 'admin'), await account(server, longestName)];
  await beat(ada, wide);
  await beat(wide, ada, { game: 'chess' });
  const page = await arrive(server, '/admin/library', { as: ada });
  await see(page, 'Nothing has been imported yet');
  const long = pdn(longestName, longestName, '2001.02.03', '1. 11-15 24-20 0-1', longestName);
  await pick(page, `${longestName}.pdn`, Buffer.from(archive + long));
  await press(page, 'Import');
  await see(page, '5 games in the library');
  await look('an import', page, '.rows');

  const shared = { name: longestName, visibility: 'public' };
  const { id: study } = await wide.request<{ id: string }>('POST', '/studies', shared);
  await ada.request('POST', '/reports', { player: await idOf(wide), reason: 'Rude.', study });
  await turnTo(page, '/admin/reports', 'Moderation');
  await see(page, 'About the study');
  await look('a reported study', page);
  await press(page, 'Hide the study');
  await fill(page, { 'Why?': 'It insults a player.' });
  await page.keyboard.press('Enter');
  await see(page, 'Done.');
  await turnTo(page, '/admin/log', 'Moderation');
  await see(page, `Ada hid the study “${longestName}”`);

  await turnTo(page, '/library', 'Library');
  await look('the library', page, '.rows');
  const games = `/players/${await idOf(ada)}/games`;
  await turnTo(page, `${games}?opponent=${await idOf(wide)}&view=results`, 'My games');
  await see(page, 'By clock');
  await look('my games', page, '.breakdown');

  await page.goto('/analysis?game=english');
  await openExplorer(page);
  await see(page, /^5 games$/);
  await look('the explorer', page);
  await press(page, 'Whose games: Library');
  await page.getByRole('radio', { name: 'A player' }).check();
  await fill(page, { Player: 'w' });
  await see(page, '1 player found');
  await look('whose games to explore', page);
};
