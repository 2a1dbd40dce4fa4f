// What the tests of clubs and their tournaments share.
import { expect } from 'vitest';
import type { Got, Sent } from '../../../web/src/shared/api/types';
import { play, type Client } from '../harness';
import { idOf } from '../people/steps';

type Terms = Partial<Sent<'/tournaments', 'post'>>;

export const clubAs = (client: Client, id: string) =>
  client.get<Got<'/clubs/{id}'>>(`/clubs/${id}`);

export const tournamentAs = (client: Client, id: string) =>
  client.get<Got<'/tournaments/{id}'>>(`/tournaments/${id}`);

/** The members join by invitation, in this order. */
export async function makeClub(owner: Client, members: Client[] = [], name = 'Thursday Club') {
  const text = { name, about: 'Upstairs at the Crown, from seven.' };
  const { id } = await owner.request<{ id: string }>('POST', '/clubs', text);
  const { invitation } = await clubAs(owner, id);
  for (const member of members)
    await member.request('POST', `/clubs/${id}/members`, { invitation });
  return id;
}

/** By default a round robin, which waits for its organiser. */
export async function makeTournament(organiser: Client, terms: Terms, players: Client[] = []) {
  const usual = { name: 'Club night', format: 'round_robin', game: 'english', clock: '5+3' };
  const { id } = await organiser.request<{ id: string }>('POST', '/tournaments', {
    ...usual,
    ...terms,
  });
  for (const player of players) await player.request('POST', `/tournaments/${id}/players`);
  return id;
}

/** Plays out the game that these two have, or are about to have, with each other. */
export async function winBoard(tournament: string, winner: Client, loser: Client): Promise<void> {
  const boardOf = async () => (await tournamentAs(winner, tournament)).me?.board;
  await expect.poll(async () => (await boardOf())?.match).toBeTruthy();
  const board = await boardOf();
  const match = board?.match ?? '';
  await expect.poll(async () => (await winner.snapshot(match)).phase).toBe('playing');
  const isFirst = board?.players[0]?.id === (await idOf(winner));
  await play({ match, seats: isFirst ? [winner, loser] : [loser, winner] }, 2);
  await loser.send({ type: 'resign', match });
  await expect.poll(async () => (await boardOf())?.match).not.toBe(match);
}

/** A whole tournament of one game. */
export async function clubGame(club: string, officer: Client, loser: Client, terms: Terms = {}) {
  const id = await makeTournament(officer, { club, ...terms }, [officer, loser]);
  await officer.request('POST', `/tournaments/${id}/start`);
  await winBoard(id, officer, loser);
  await expect.poll(async () => (await tournamentAs(officer, id)).phase).toBe('finished');
  return id;
}
