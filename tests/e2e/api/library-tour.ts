// The part of the tour that is about the library, the explorer and a player's games.
import { expect } from 'vitest';
import { archive, importGames } from '../features/library/steps';
import { account, play, quickMatch, startServer, type Client, type Server } from '../harness';
import { databaseIn, sql } from '../harness/operator';
import { fetchAloud } from '../harness/traffic';
import { idOf, refused, staff } from '../people/steps';

async function importing(server: Server, ada: Client): Promise<void> {
  const { id } = await importGames(ada, archive + '1. 10-14 *\n', 'name=club.pdn&variant=english');
  await ada.get('/library/sizes');
  const { games, next } = await ada.get<{ games: [{ id: number }]; next: number }>(
    '/library?limit=1',
  );
  await ada.get(`/library?after=${next}`);
  await ada.get('/library?player=zoe&event=cup&year=1954&game=english');
  await ada.get(`/library/games/${games[0].id}`);
  await ada.get('/explorer/english?fen=B:W21-32:B1-12&source=library');
  // Each state that a crash could leave it in.
  for (const [state, stored] of Object.entries({ unfinished: 0, removing: 2, done: 1 })) {
    sql(databaseIn(server.dataDir), `UPDATE imports SET state = ${stored}`);
    expect(await ada.get('/admin/imports')).toMatchObject({ imports: [{ state }] });
  }
  await ada.request('DELETE', `/admin/imports/${String(id)}`);
  await refused(ada.get(`/library/games/${games[0].id}`), 'unknown_record');
  await ada.get('/admin/log');
}

async function ownGames(server: Server, ada: Client): Promise<void> {
  const bob = await account(server, 'Bob');
  const [id, opponent] = [await idOf(ada), await idOf(bob)];
  const endings = { english: 'pdn', chess: 'pgn', tictactoe: 'txt' } as const;
  for (const game of ['english', 'chess', 'tictactoe'] as const) {
    const table = await quickMatch(ada, bob, { game });
    await play(table, 4);
    if (game === 'chess') await refused(ada.get('/explorer/chess'), 'in_match');
    await bob.send({ type: 'resign', match: table.match });
    const file = await fetchAloud(`${server.url}/api/v1/players/${id}/matches.${endings[game]}`);
    expect(await file.text()).toContain('"Bob"');
  }
  await ada.get(`/players/${id}/results`);
  const filters = `game=chess&opponent=${opponent}&result=win&side=first&from=2020-01-01&to=2999-12-31`;
  for (const list of ['matches', 'results']) await ada.get(`/players/${id}/${list}?${filters}`);
  await ada.get('/explorer/english?source=site');
  await ada.get(`/explorer/chess?player=${id}&side=first`);
}

export async function tourLibrary(): Promise<void> {
  const server = await startServer({ 'pairing.first_range': 1000 });
  const ada = await staff(server, 'Ada', 'admin');
  await importing(server, ada);
  await ownGames(server, ada);
}
