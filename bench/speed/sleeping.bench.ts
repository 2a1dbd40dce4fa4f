// A server with a million sleeping matches, beside the same server with none.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { guest, startServer, type Client, type Server } from '../../tests/e2e/harness';
import { databaseIn } from '../../tests/e2e/harness/operator';
import { matchesOf } from '../../tests/e2e/slow/steps';
import { summary } from '../sockets/crowd';
import { residentBytes } from './measure';

const players = 200;

async function measure(title: string, server: Server, clients: Client[], each: number) {
  const before = performance.now();
  await server.start();
  const startMs = performance.now() - before;
  // Long enough for two sweeps.
  await setTimeout(11_000);
  const megabytes = () => (residentBytes(server) / 1e6).toFixed(1);
  const idle = megabytes();
  const times = [];
  for (const client of clients) {
    const asked = performance.now();
    const matches = await matchesOf(client);
    times.push(performance.now() - asked);
    expect(matches).toHaveLength(each);
  }
  console.log(
    `${title}: starts in ${startMs.toFixed(0)} ms; ${idle} MB, and ${megabytes()} MB after ` +
      `${clients.length} players' lists; a list over HTTP: ${summary(times)}`,
  );
  await server.stop();
}

test('a million sleeping matches', async () => {
  const server = await startServer();
  const clients: Client[] = [];
  while (clients.length < players) clients.push(await guest(server));
  await server.stop();
  await measure('None', server, clients, 0);
  const input = readFileSync(join(import.meta.dirname, 'sleeping.sql'));
  execFileSync('sqlite3', ['-bail', databaseIn(server.dataDir)], { input });
  await measure('A million', server, clients, 50);
});
