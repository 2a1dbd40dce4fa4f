// The part of the tour that is about tournaments and clubs.
import { expect } from 'vitest';
import {
  clubAs,
  clubGame,
  makeClub,
  makeTournament,
  tournamentAs,
  winBoard,
} from '../clubs/steps';
import { account, startServer, visitor, type Client } from '../harness';
import { daysAhead } from '../harness/time';
import { fetchAloud } from '../harness/traffic';
import { idOf, staff } from '../people/steps';
import { at } from './documents';

const valuesOf = (schema: string) =>
  at(`openapi.yaml#/components/schemas/${schema}/x-extensible-enum`) as string[];

const endsBy = (reader: Client, id: string, ending: string) =>
  expect.poll(async () => (await tournamentAs(reader, id)).ending).toBe(ending);

/** Ann is accepted, and loses her entry fee to Ada. */
async function club(ada: Client, ann: Client): Promise<void> {
  const id = await makeClub(ada);
  const [path, seat] = [`/clubs/${id}`, `/clubs/${id}/members/${await idOf(ann)}`];
  await ann.request('POST', `${path}/members`, {});
  for (const rank of ['member', 'officer']) await ada.request('PUT', seat, { rank });
  await ann.request('PUT', path, { name: 'Friday Club' });
  const renewed = await ann.request<object>('POST', `${path}/invitation`);
  await ann.request('DELETE', seat);
  await ann.request('POST', `${path}/members`, renewed);
  await clubAs(ann, id);
  await endsBy(ada, await clubGame(id, ada, ann, { fee: 10, prizes: [100] }), 'played_out');
  for (const list of [`/clubs?q=fri&mine=true`, `/tournaments?club=${id}&phase=over`]) {
    await ann.get(list);
  }
  await ann.get(`${path}/ladder?game=english`);
  for (const client of [ada, ann]) await client.get('/me/export');
  await ada.request('DELETE', path);
}

/** Ann plays Bob in the first round, and Cat has asked for it off. Then Dan comes late. */
async function swiss(ada: Client, [ann, bob, cat, dan]: [Client, Client, Client, Client]) {
  const terms = {
    format: 'swiss',
    rounds: 5,
    visibility: 'public',
    about: 'Five rounds.',
  } as const;
  const id = await makeTournament(ada, { ...terms, pause_ms: 600_000, key: 'one' }, [
    ann,
    bob,
    cat,
  ]);
  const path = `/tournaments/${id}`;
  const look = () => tournamentAs(ada, id);
  for (const round of [1, 2]) await cat.request('PUT', `${path}/byes/${round}`);
  await tournamentAs(cat, id);
  await cat.request('DELETE', `${path}/byes/2`);
  await look();
  await cat.send({ type: 'watch', tournament: id });
  await ada.request('POST', `${path}/start`);
  await cat.next('tournament');
  await cat.send({ type: 'say', tournament: id, phrase: 'good_luck' });
  await cat.get(`${path}/chat`);
  await cat.send({ type: 'unwatch', tournament: id });
  await winBoard(id, ann, bob);

  const { boards } = await ada.get<{ boards: { number: number }[] }>(`${path}/boards?round=1`);
  for (const result of valuesOf('BoardResult')) {
    await ada.request('PUT', `${path}/boards/${boards[0]?.number}/result`, { result });
    await look();
  }
  await ada.request('PUT', `${path}/hold`);
  await look();
  await ada.request('DELETE', `${path}/hold`);
  await dan.request('POST', `${path}/players`);
  await bob.request('DELETE', `${path}/players/${await idOf(bob)}`);
  await ada.request('POST', `${path}/rounds`, { round: 2 });
  await expect.poll(async () => (await look()).round).toBe(2);
  await ada.request('DELETE', `${path}/players/${await idOf(bob)}`);
  await ada.request('POST', `${path}/finish`);
  await endsBy(ada, id, 'organiser');
  for (const file of ['games', 'table.csv', 'table.trf']) {
    expect(await (await fetchAloud(`${ada.url}/api/v1${path}/${file}`)).text()).toContain('Ann');
  }
  await ada.request('POST', `${path}/cancel`);
}

/** Two players have nobody left to meet after a round. */
async function shortSwiss(ada: Client, ann: Client): Promise<void> {
  const terms = { format: 'swiss', rounds: 2, pause_ms: 0, openings: ['1. 11-15 23-19'] } as const;
  const id = await makeTournament(ada, { ...terms, openings: [...terms.openings] }, [ada, ann]);
  await ada.request('POST', `/tournaments/${id}/start`);
  await winBoard(id, ada, ann);
  await winBoard(id, ann, ada);
  await endsBy(ada, id, 'no_pairing');
}

export async function tourTournaments(): Promise<void> {
  const server = await startServer();
  const ada = await staff(server, 'Ada', 'admin');
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const [cat, dan] = [await account(server, 'Cat'), await account(server, 'Dan')];
  await club(ada, ann);
  await shortSwiss(ada, ann);
  await swiss(ada, [ann, bob, cat, dan]);

  const arena = { format: 'arena', minutes: 60 } as const;
  const starts_at = Date.now() + 3_600_000;
  for (const repeat of ['hour', 'day', 'week'] as const) {
    const id = await makeTournament(
      ada,
      { ...arena, visibility: 'public', starts_at, repeat, fee: 5 },
      [ann],
    );
    await ada.request('POST', `/tournaments/${id}/cancel`);
    await tournamentAs(ada, id);
  }
  await ann.get('/me/coins');
  await ann.get('/tournaments?mine=true&offset=0&limit=5');

  const timeUp = await makeTournament(ada, arena, [ann, bob]);
  for (const player of [ann, bob]) player.disconnect();
  await ada.request('POST', `/tournaments/${timeUp}/start`);
  const tooFew = await makeTournament(ada, { starts_at, double: true });
  const lapsed = await makeTournament(ada, { ballots: true });
  server.through = daysAhead(61);
  await server.restart();
  const reader = await visitor(server);
  await endsBy(reader, timeUp, 'time_up');
  await endsBy(reader, tooFew, 'too_few');
  await endsBy(reader, lapsed, 'lapsed');
}
