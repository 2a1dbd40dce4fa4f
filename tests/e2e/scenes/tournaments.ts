// Scenes of a club and its evening, from the form to the podium.
import { clubAs, makeClub, winBoard } from '../clubs/steps';
import { openBoards, organise, playOut } from '../features/tournaments/steps';
import { account } from '../harness';
import { arrive, longestName, see, startStillServer, turnTo, type Tour } from './tour';

export const tournaments: Tour = async (look) => {
  const server = await startStillServer();
  const [sue, wide, Bo, Cy, Di] = await Promise.all([
    account(server, 'Sue'),
    account(server, longestName),
    account(server, 'Bo'),
    account(server, 'Cy'),
    account(server, 'Di'),
  ]);
  const field = { [longestName]: wide, Bo, Cy, Di };
  const club = await makeClub(sue, Object.values(field));
  await (await account(server, 'Eve')).request('POST', `/clubs/${club}/members`, {});
  const id = await organise(
    sue,
    { club, format: 'swiss', rounds: 1, fee: 50 },
    Object.values(field),
  );

  const page = await arrive(server, `/clubs/${club}`, { as: sue });
  await see(page, 'Requests to join');
  await see(page, 'Club night');
  await look('a club', page);
  await turnTo(page, `/tournaments/new?club=${club}`, 'New tournament');
  await page.getByText('More options').click();
  await look('a new tournament', page, '.more');

  await sue.request('POST', `/tournaments/${id}/start`);
  const boards = await openBoards(sue, id, 2);
  for (const board of boards.slice(1)) await playOut(sue, field, board);
  await turnTo(page, `/tournaments/${id}`, 'Club night');
  await see(page, '1 game is in play');
  await see(page, 'It takes no more players');
  await look('a round in play', page, '.tournament-main', '.tournament-rest');
  await turnTo(page, `/tournaments/${id}/projector`, 'Club night');
  await see(page, 'Scan to follow');
  await look('the projector', page);

  for (const board of boards.slice(0, 1)) await playOut(sue, field, board);
  await turnTo(page, `/tournaments/${id}?view=crosstable`, 'Club night');
  await page.locator('.podium > li').first().waitFor();
  await look('a podium and a crosstable', page, '.tournament-main');

  const terms = { format: 'arena', game: 'english', minutes: 30, pause_ms: 600_000 } as const;
  const arena = await organise(Bo, terms, [sue, Bo]);
  await Bo.request('POST', `/tournaments/${arena}/start`);
  await page.waitForURL('/match/*');
  await winBoard(arena, sue, Bo);
  await page.locator('.result').getByRole('button', { name: 'Pause' }).click();
  await page.locator('.result').getByRole('button', { name: 'Come back' }).waitFor();
  await look('a result in an arena', page);

  const { invitation } = await clubAs(sue, club);
  const newcomer = await arrive(server, `/clubs/${club}?invitation=${invitation ?? ''}`);
  await see(newcomer, 'You are invited');
  await look('invited to a club', newcomer);
};
