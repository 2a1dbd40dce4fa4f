import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Board } from '../../../../web/src/features/tournaments/api';
import { makeClub, tournamentAs } from '../../clubs/steps';
import { clean, verdict } from '../../coins/audit';
import { account, desktop, guest, lostLinks, phone, startServer } from '../../harness';
import { expectOnPage, fill, follow, press, signUp, visit } from '../../harness/pages';
import { button, expectResult, expectStatus } from '../match/screen';
import { crash, expectPodium, openBoards, organise, playOut } from './steps';

const patient = Object.fromEntries(
  ['first_move', 'reconnect', 'resume'].map((timer) => [`match.${timer}_ms`, 60_000]),
);
const allowErrors = [lostLinks];

const choose = (page: Page, name: string) => page.getByRole('radio', { name }).click();
const pick = (page: Page, label: string, option: string) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

test('a Swiss is made on a phone, and played to its prizes across a kill', async () => {
  const server = await startServer(patient);
  const [ann, Bob, Cy, Di] = await Promise.all([
    account(server, 'Ann'),
    account(server, 'Bob'),
    account(server, 'Cy'),
    account(server, 'Di'),
  ]);
  const page = await visit(server, '/', { as: ann, ...phone, allowErrors });
  await follow(page, 'Tournaments');
  await page.locator('.page-head').getByRole('link', { name: 'New tournament' }).click();
  await fill(page, { Name: '<b>Thursday</b>', Rounds: '2' });
  await pick(page, 'Game', 'Tic-tac-toe');
  await page.getByText('More options').click();
  await pick(page, 'Break between rounds', '10 minutes');
  await fill(page, { 'Entry fee, in coins': '100' });

  // The first answer is lost, and pressing again must not make a second tournament.
  await page.route('**/api/v1/tournaments', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(page, 'Create the tournament');
  await expectOnPage(page, 'Can’t reach the server');
  // The form can be sent once more while the next page is on its way.
  let letItCome = (): void => undefined;
  const held = new Promise<void>((resolve) => (letItCome = resolve));
  await page.route('**/assets/TournamentPage-*.js', (route) => held.then(() => route.continue()));
  await press(page, 'Create the tournament');
  await page.waitForURL(/tournaments\/\w{12}/);
  await page.evaluate(() => document.querySelector('form')?.requestSubmit());
  letItCome();
  await page.getByRole('heading', { name: '<b>Thursday</b>' }).waitFor();
  expect(await ann.get('/tournaments?mine=true')).toMatchObject({ total: 1 });
  await expectOnPage(page, '50% for 1st, 30% for 2nd and 20% for 3rd');

  const id = page.url().split('/').at(-1) ?? '';
  await press(page, 'Join for 100 coins');
  for (const player of [Bob, Cy, Di]) await player.request('POST', `/tournaments/${id}/players`);
  await expectOnPage(page, '4 players');
  // It is signed in as a player, and must still not follow her to her games.
  const projector = await visit(server, `/tournaments/${id}/projector`, {
    as: ann,
    ...desktop,
    allowErrors,
  });
  await expectOnPage(projector, 'Scan to join');
  await press(page, 'Start the tournament');
  await press(page, 'Start now');

  const field = { Ann: page, Bob, Cy, Di };
  const firstRound = await openBoards(Bob, id, 2);
  for (const board of firstRound) await playOut(Bob, field, board, 2);
  await page.getByRole('link', { name: '<b>Thursday</b>' }).waitFor();
  await expect.poll(() => projector.locator('.live-picture > *').count()).toBe(2);
  await crash(server, field);
  for (const board of firstRound) await playOut(Bob, field, board);
  await expectResult(page, /You won/);
  expect(await page.locator('.result').innerText()).not.toMatch(/Rematch|New game/);
  await expectOnPage(projector, 'Results of round 1');

  await follow(page, 'Back to the tournament');
  await expectOnPage(page, 'Your next game is in round 2');
  await press(page, 'Start round 2');
  await press(page, 'Start now');
  for (const board of await openBoards(Bob, id, 2)) await playOut(Bob, field, board);
  await follow(page, 'Back to the tournament');
  for (const one of [page, projector]) await expectPodium(one, /Ann\s+1st\s+2 points\s+200/);
  await expectOnPage(page, 'Every round was played');

  const download = page.waitForEvent('download');
  await follow(page, 'Table (CSV)');
  expect(await text(await (await download).createReadStream())).toMatch(/^1,"?Ann/m);
  expect(verdict(server)).toMatchObject(clean);
});

test('a newcomer joins a club’s round robin from one link, and a result is corrected', async () => {
  const server = await startServer(patient);
  const [secretary, Bob, Cy] = await Promise.all([
    account(server, 'Sue'),
    account(server, 'Bob'),
    account(server, 'Cy'),
  ]);
  const club = await makeClub(secretary, [Bob, Cy]);
  const id = await organise(secretary, { format: 'round_robin', club, pause_ms: 0 }, [Bob, Cy]);
  const desk = await visit(server, `/tournaments/${id}`, { as: secretary, allowErrors });
  const link = await desk.getByLabel('Link to this tournament').inputValue();

  const page = await visit(server, link, { ...phone, allowErrors });
  await follow(page, 'Sign up to join');
  await signUp(page, 'Nia');
  await press(page, 'Join');
  await expectOnPage(page, 'You are in');
  expect(await secretary.get(`/clubs/${club}`)).toMatchObject({ members: 4 });
  await press(desk, 'Start the tournament');
  await press(desk, 'Start now');

  const field = { Nia: page, Bob, Cy };
  const played: Board[] = [];
  for (const round of [1, 2, 3]) {
    const boards = await openBoards(Bob, id, 1, played);
    // By then her page has the code of a match, which it could not fetch from a dead server.
    if (round === 3) await crash(server, field);
    for (const board of boards) await playOut(Bob, field, board);
    played.push(...boards);
  }
  await expectPodium(desk, /Nia\s+1st\s+2 points/, /Bob\s+2nd/, /Cy\s+3rd/);
  await follow(page, 'Back to the tournament');
  await choose(page, 'Crosstable');

  await choose(desk, 'Games');
  const disputed = played.find(({ players }) => players.every(({ name }) => name !== 'Cy'));
  await pick(desk, 'Round', `Round ${disputed?.round ?? 0}`);
  await desk.getByRole('button', { name: /^Correct the result of (Nia v Bob|Bob v Nia)/ }).click();
  await pick(desk, 'Result', 'Bob won');
  await press(desk, 'Correct it');
  await expectOnPage(desk, 'Corrected. It was: Nia won');
  await expectPodium(page, /Bob\s+1st\s+2 points/, /Nia\s+2nd\s+1 point/);
  await page.getByRole('link', { name: 'Lost to Bob (corrected)' }).waitFor();
  expect(verdict(server)).toMatchObject(clean);
});

test('a visitor chats in an arena, is led from game to game, and pauses', async () => {
  const server = await startServer(patient);
  const Bob = await account(server, 'Bob');
  const terms = { format: 'arena', minutes: 30, pause_ms: 0, visibility: 'public' } as const;
  const id = await organise(Bob, terms, [Bob]);
  const page = await visit(server, '/tournaments', { ...desktop, allowErrors });
  await follow(page, 'Club night');
  await press(page, 'Good luck!');
  await expect.poll(() => page.getByRole('log').innerText()).toContain('Good luck!');
  await press(page, 'Join');
  await expectOnPage(page, 'You are in');
  const { standings } = await tournamentAs(Bob, id);
  const name = standings.find((standing) => standing.guest)?.name ?? '';
  await follow(page, 'Watch');
  await Bob.request('POST', `/tournaments/${id}/start`);

  const field = { [name]: page, Bob };
  const played: Board[] = [];
  for (const game of [1, 2, 3]) {
    const boards = await openBoards(Bob, id, 1, played);
    await page.waitForURL(`/match/${boards[0]?.match ?? ''}`);
    if (game === 2) await crash(server, field);
    if (game === 3) {
      await expectStatus(page, /Your turn|to move/);
      await press(page, 'Pause');
      await button(page, 'Come back').waitFor();
    }
    for (const board of boards) await playOut(Bob, field, board);
    played.push(...boards);
  }
  await follow(page, 'Back to the tournament');
  await expectOnPage(page, 'You are paused');
  await Bob.request('POST', `/tournaments/${id}/finish`);
  // Two wins of 2, and a third that counts double.
  await expectPodium(page, /1st\s+8 points/, /Bob\s+2nd\s+0 points/);
  await expectOnPage(page, 'The organiser ended it early');
  expect(verdict(server)).toMatchObject(clean);
});

test('whoever makes no first move is told of the forfeit, and how to come back', async () => {
  const server = await startServer({ 'match.first_move_ms': 500 });
  const players = [await account(server, 'Ann'), await guest(server)] as const;
  const id = await organise(players[0], { format: 'arena', minutes: 30 }, [...players]);
  await players[0].request('POST', `/tournaments/${id}/start`);
  const { match } = await players[0].next('paired');
  await players[0].next('event', ({ phase }) => phase === 'cancelled');
  const { seats } = await players[0].snapshot(match);
  const absent = players[seats[0]?.name === 'Ann' ? 0 : 1];
  await expect.poll(async () => (await tournamentAs(absent, id)).me?.status).toBe('paused');

  const page = await visit(server, `/match/${match}`, { as: absent, ...phone });
  await expectResult(page, /You forfeited[^]*didn’t make a first move[^]*Come back/);
});
