// Clubs over HTTP: who gets in, who may do what, the ladder, and what outlives an account.
import { expect, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { account, guest, password, startServer, type Client } from '../harness';
import { idOf, lettersOf, refused } from '../people/steps';
import { clubAs, clubGame, makeClub, makeTournament } from './steps';

async function setUp() {
  const server = await startServer();
  const ann = await account(server, 'Ann');
  const [bob, cat] = [await account(server, 'Bob'), await account(server, 'Cat')];
  return { server, ann, bob, cat };
}

const ranksIn = async (club: string, viewer: Client) =>
  Object.fromEntries((await clubAs(viewer, club)).people.map(({ name, rank }) => [name, rank]));

const seatOf = async (club: string, who: Client) => `/clubs/${club}/members/${await idOf(who)}`;

test('one gets in by request or by the current invitation, and each rank has its limits', async () => {
  const { server, ann, bob, cat } = await setUp();
  const club = await makeClub(ann);
  expect(await makeClub(ann)).toBe(club);
  const join = (who: Client, invitation?: string | null) =>
    who.request('POST', `/clubs/${club}/members`, { invitation });
  const give = async (by: Client, who: Client, rank: string) =>
    by.request('PUT', await seatOf(club, who), { rank });
  await refused(join(await guest(server)), 'account_required');

  for (let tap = 0; tap < 2; tap++) expect(await join(bob)).toEqual({ rank: 'applicant' });
  expect(await lettersOf(ann)).toMatchObject([{ kind: 'club_request', from: { name: 'Bob' } }]);
  expect(await ranksIn(club, cat)).toEqual({ Ann: 'owner' });
  await refused(bob.get(`/clubs/${club}/ladder`), 'not_a_member');
  await refused(give(bob, bob, 'member'), 'forbidden');
  for (let tap = 0; tap < 2; tap++) await give(ann, bob, 'member');
  expect(await lettersOf(bob)).toMatchObject([{ kind: 'club_accepted', about: { id: club } }]);
  expect(await clubAs(bob, club)).toMatchObject({ members: 2, invitation: null });
  await refused(bob.request('POST', `/clubs/${club}/invitation`), 'forbidden');
  await refused(bob.request('PUT', `/clubs/${club}`, { name: 'Bob’s' }), 'forbidden');

  await give(ann, bob, 'officer');
  const old = (await clubAs(bob, club)).invitation;
  await bob.request('POST', `/clubs/${club}/invitation`);
  await refused(join(cat, old), 'forbidden');
  expect(await join(cat, (await clubAs(bob, club)).invitation)).toEqual({ rank: 'member' });
  await refused(give(bob, cat, 'officer'), 'forbidden');
  await refused(bob.request('DELETE', `/clubs/${club}`), 'forbidden');
  for (const by of [bob, ann])
    await refused(by.request('DELETE', await seatOf(club, ann)), 'forbidden');
  await bob.request('DELETE', await seatOf(club, cat));

  await give(ann, bob, 'owner');
  expect(await ranksIn(club, bob)).toEqual({ Ann: 'officer', Bob: 'owner' });
  const night = await makeTournament(ann, { club });
  await refused(cat.request('POST', `/tournaments/${night}/players`), 'not_a_member');
  await refused(bob.request('DELETE', `/clubs/${club}`), 'wrong_phase');
  await bob.request('POST', `/tournaments/${night}/cancel`);
  await bob.request('DELETE', `/clubs/${club}`);
  await refused(clubAs(bob, club), 'unknown_club');
});

test('the ladder follows the club’s own games, and the club outlives its owner', async () => {
  const { ann, bob, cat } = await setUp();
  const club = await makeClub(ann, [bob, cat]);
  const ladderOf = (id: string) => bob.get<Got<'/clubs/{id}/ladder'>>(`/clubs/${id}/ladder`);
  const rated = async () =>
    (await ladderOf(club)).players.map(({ name, rating }) => [name, Math.round(rating)]);
  const night = await clubGame(club, ann, bob);
  // Glicko-2 moves two newcomers, at 1500 ± 350, by 162.
  expect(await rated()).toEqual([
    ['Ann', 1662],
    ['Bob', 1338],
  ]);
  expect((await ann.me()).ratings.overall.games).toBe(0);
  const other = await makeClub(ann, [bob], 'Sunday Club');
  expect(await ladderOf(other)).toEqual({ game: null, games: [], players: [] });

  const { boards } = await ann.get<Got<'/tournaments/{id}/boards'>>(
    `/tournaments/${night}/boards`,
  );
  await ann.request('PUT', `/tournaments/${night}/boards/${boards[0]?.number}/result`, {
    result: 'draw',
  });
  expect((await rated()).map(([, rating]) => rating)).toEqual([1500, 1500]);

  await ann.request('PUT', await seatOf(club, cat), { rank: 'officer' });
  expect(await cat.get('/me/export')).toMatchObject({ clubs: [{ id: club, rank: 'officer' }] });
  expect(await bob.get('/me/export')).toMatchObject({ tournaments: [{ id: night }] });
  await ann.request('DELETE', '/me', { password });
  expect(await ranksIn(club, bob)).toEqual({ Bob: 'member', Cat: 'owner' });
  expect(await ranksIn(other, bob)).toEqual({ Bob: 'owner' });
  expect(await rated()).toEqual([['Bob', 1500]]);
});
