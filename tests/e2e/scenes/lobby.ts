// Scenes on the way to a match: the lobby, its lists, the search and challenges.
import { button } from '../features/match/screen';
import {
  account,
  beat,
  guest,
  lostLinks,
  play,
  quickMatch,
  refusals,
  usualTerms,
} from '../harness';
import { fill, press } from '../harness/pages';
import { arrive, loaded, longestName, see, startStillServer, turnTo, type Tour } from './tour';

export const emptySite: Tour = async (look) => {
  const page = await arrive(await startStillServer(), '/', { allowErrors: [refusals] });
  await turnTo(page, '/', 'Play draughts and chess online');
  await look('lobby', page, '.lobby-lists');
  await button(page, /Change the game/).click();
  await see(page, 'Other games');
  await look('games', page);
  await page.getByRole('searchbox').fill('dama');
  await look('games found', page);
  await press(page, 'Close');
  await page.getByRole('radio', { name: '50 coins' }).click();
  await look('no coins for guests', page);
  await press(page, 'Close');
  await press(page, 'Preferences');
  await page.getByRole('dialog').waitFor();
  await look('preferences', page, '[data-pieces="chess-classic"]');
  await press(page, 'Close');

  await turnTo(page, '/watch', 'Watch');
  await look('nothing to watch', page);
  await turnTo(page, '/leaderboard', 'Overall leaderboard');
  await look('no leaders', page);
  await turnTo(page, '/join/NOSUCH', 'Join a friend');
  await look('unknown code', page);
  for (const path of ['/players/999', '/leaderboard/shogi', '/leaderboard/chinese', '/no/page']) {
    await page.goto(path);
    await see(page, 'Off the board');
    await turnTo(page, path, 'Page not found');
  }
  await look('not found', page);
  await page.goto('/match/nowhere');
  await see(page, 'There is no such match');
  await look('unknown match', page);
};

export const busyLobby: Tour = async (look) => {
  const server = await startStillServer();
  const [wide, ada] = [await account(server, longestName), await account(server, 'Ada')];
  await beat(wide, ada);
  await play(await quickMatch(wide, await guest(server)), 7);
  for (const game of ['international', 'turkish', 'chinese'] as const) {
    await play(await quickMatch(await guest(server), await guest(server), { game }), 6);
  }
  await (await guest(server)).send({ type: 'seek', ...usualTerms, clock: '3+2' });
  await (await guest(server)).send({ type: 'seek', ...usualTerms, game: 'frisian' });

  const page = await arrive(server, '/', { as: ada });
  await loaded(page);
  await see(page, '4 games in play');
  await look('lobby', page, '.live-matches', '.lobby-lists');
  await press(page, 'Play online');
  await see(page, 'Looking for');
  await look('searching', page);
  await turnTo(page, '/watch', 'Watch');
  await page.locator('.live-match .piece').first().waitFor();
  await look('watch, while searching', page);
  await turnTo(page, '/computer', 'Play the computer');
  await look('computer, while searching', page);

  const strict = await startStillServer({ 'match.reconnect_ms': 100 });
  const [gone, left] = [await account(strict, 'Ada'), await account(strict, longestName)];
  await play(await quickMatch(gone, left, { stake: 50 }), 2);
  gone.disconnect();
  await left.next('event', ({ kind }) => kind === 'finished');
  const returned = await arrive(strict, '/', { as: gone });
  await see(returned, 'You were away');
  await look('missed result', returned);

  const hasty = await arrive(await startStillServer({ 'pairing.give_up_ms': 1 }), '/');
  await press(hasty, 'Play online');
  await see(hasty, 'No opponent this time');
  await look('no opponent', hasty);
};

export const failingLists: Tour = async (look) => {
  const server = await startStillServer();
  const page = await arrive(server, '/sign-in', { allowErrors: [/status of 500/, lostLinks] });
  const lists = /\/api\/v1\/(lobby|matches|leaderboards)/;
  await page.route(lists, () => undefined);
  await page.goto('/');
  await see(page, 'English');
  await look('lobby loading', page, '.lobby-lists');
  await page.goto('/leaderboard');
  await page.locator('.skeleton').waitFor();
  await look('leaderboard loading', page);

  const json = { code: 'internal', detail: 'Something went wrong on the server.' };
  await page.route(lists, (route) => route.fulfill({ status: 500, json }));
  await turnTo(page, '/watch', 'Watch');
  await look('watch failed', page);
  await turnTo(page, '/', 'Play draughts and chess online');
  await look('lobby failed', page, '.lobby-lists');

  await page.unroute(lists);
  await turnTo(page, '/how-to-play', 'How to play');
  await server.stop();
  await see(page, 'Offline');
  await turnTo(page, '/watch', 'No connection');
  await look('offline', page);
  await page.getByRole('link', { name: 'Analyse a game' }).click();
  await see(page, 'This page could not be shown');
  await look('page missing', page);
};

export const challenges: Tour = async (look) => {
  const server = await startStillServer();
  const maker = await arrive(server, '/', { as: await account(server, longestName) });
  await press(maker, 'Play a friend');
  await look('terms', maker);
  await maker.getByRole('radio', { name: 'Other' }).check();
  await maker.getByText('House rules').click();
  await maker.getByRole('switch', { name: 'Kings fly' }).check();
  await maker.getByText('Stake and starting position').click();
  await fill(maker, { 'Stake, in coins each': '75', 'Starting position (FEN)': 'W:W99:B1' });
  await press(maker, 'Create the link');
  await maker.locator('[aria-invalid="true"]').waitFor();
  await look('terms refused', maker);
  await fill(maker, { 'Starting position (FEN)': '' });
  await press(maker, 'Create the link');
  await maker.locator('.qr-code path[d]').waitFor();
  await look('invitation', maker);

  const friend = await arrive(server, maker.url(), { as: await account(server, 'Bo') });
  await see(friend, 'invites you to play');
  await look('invited', friend);
  await press(friend, 'Accept');
  await friend.getByRole('button', { name: /I’m ready/ }).click();
  await see(friend, 'Your seat is kept');
  await look('seat kept', friend);
  const latecomer = await arrive(server, maker.url());
  await see(latecomer, 'Every seat is taken');
  await look('seat taken', latecomer);
  await press(friend, 'Leave');
  await see(maker, 'work again');
  await look('open again', maker);
  await turnTo(maker, '/computer', 'Play the computer');
  await look('computer, while inviting', maker);
  await turnTo(maker, '/', 'Play draughts and chess online');
  await look('lobby, while inviting', maker);
  await press(maker, 'Withdraw');
  await see(friend, 'Called off');
  await look('withdrawn', friend);
};
