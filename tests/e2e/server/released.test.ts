// Databases that released versions made must open, whole, in every later one.
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Client, password, play, program, Server } from '../harness';

async function signIn(server: Server, name: string): Promise<Client> {
  const client = new Client(server.url);
  onTestFinished(() => client.disconnect());
  await client.request('POST', '/sessions', { name, password });
  return client;
}

// Winner beat Проигравший in a rated game for 50 coins, and they are two plies into a private one
// for 100. Backer has 20 on that, and signed in as a guest who had lost a Russian game.
test('version 1 has its accounts, ratings, coins and live match', async () => {
  const server = new Server();
  onTestFinished(() => server.dispose());
  const released = join(import.meta.dirname, 'released/version-1.db');
  copyFileSync(released, join(server.dataDir, 'crownhead.db'));
  await server.start();

  const winner = await signIn(server, 'Winner');
  const loser = await signIn(server, 'Проигравший');
  const backer = await signIn(server, 'Backer');
  const coins = () =>
    Promise.all([winner, loser, backer].map(async (one) => (await one.me()).coins));
  expect(await coins()).toEqual([950, 850, 980]);
  expect((await winner.me()).ratings.english?.rating).toBeCloseTo(1662.3, 1);
  expect((await backer.me()).ratings.russian?.rating).toBeCloseTo(1337.7, 1);

  const match = (await winner.connect()).match ?? '';
  await loser.connect();
  await play({ match, seats: [winner, loser] }, ['28x19', '14x23']);
  await winner.send({ type: 'resign', match });
  expect(await coins()).toEqual([950, 1050, 1000]);
  const report = execFileSync(program, ['audit', '--data', server.dataDir, '--json']);
  expect(JSON.parse(String(report))).toMatchObject({ ok: true, matches: 3 });
});
