// The part of the tour that is about slow matches.
import { account, play, startServer } from '../harness';
import { databaseIn, sql } from '../harness/operator';
import { idOf } from '../people/steps';
import { startPushService } from '../slow/push-service';
import { day, slowMatch, slowTerms } from '../slow/steps';

/** Two searches end, and a deadline comes near. */
async function daysLater(): Promise<void> {
  const server = await startServer({ 'push.services': '[]' });
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  await ann.get('/me/push');
  for (const stake of [0, 500]) await ann.send({ type: 'seek', ...slowTerms, stake });
  const { match } = await slowMatch([ann, bob], { stake: 600 });
  sql(
    databaseIn(server.dataDir),
    `UPDATE slow_seeks SET since = 0 WHERE stake = 0;
     UPDATE slow_matches SET since = since - ${2.5 * day}, look_at = 0`,
  );
  await (await account(server, 'Cy')).send({ type: 'seek', ...slowTerms, stake: 500 });
  await ann.next('inbox', ({ unread }) => unread === 4);
  await ann.get('/me/inbox');
  await ann.send({ type: 'abort', match });
  await ann.get(`/me/matches/${match}/plan`);
}

export async function tourSlowGames(): Promise<void> {
  const service = await startPushService();
  const server = await startServer(service.settings);
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  await ann.request('PUT', '/me/push', service.newDevice().subscription);
  await ann.get('/me/push');
  await ann.send({ type: 'seek', ...slowTerms });
  await bob.get('/lobby');
  await bob.send({ type: 'seek', ...slowTerms });
  await ann.next('slow', ({ matches }) => matches.length === 1);
  await ann.send({ type: 'seek', ...slowTerms });
  await ann.send({ type: 'challenge', ...slowTerms, to: await idOf(bob) });

  const table = await slowMatch([ann, bob]);
  const { match } = table;
  await play(table, ['11-15']);
  await ann.send({ type: 'plan', match, ply: 1, lines: [['22-18', '15x22']] });
  await ann.request('PUT', `/me/matches/${match}/notes`, { text: 'Watch 18.', revision: 0 });
  await ann.request('PUT', '/me/holiday', { days: 2 });
  await ann.snapshot(match);
  for (const path of ['matches', `matches/${match}/plan`, `matches/${match}/notes`, 'export']) {
    await ann.get(`/me/${path}`);
  }
  for (const client of [ann, bob]) await client.get('/me/inbox');
  await ann.request('DELETE', '/me/holiday');
  await ann.get('/me/holiday');
  await ann.request('DELETE', '/me/push');
  await daysLater();
}
