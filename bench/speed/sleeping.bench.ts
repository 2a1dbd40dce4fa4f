// A server with a million sleeping matches, beside the same server with none.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Client, guest, startPostgres, startServer, Server } from '../../tests/e2e/harness';
import { databaseIn } from '../../tests/e2e/harness/operator';
import { matchesOf } from '../../tests/e2e/slow/steps';
import { summary } from '../sockets/crowd';
import { residentBytes } from './measure';

const players = 200;

async function measure(title: string, server: Server, tokens: (string | null)[], each: number) {
  const before = performance.now();
  await server.start();
  const startMs = performance.now() - before;
  // Long enough for two sweeps.
  await setTimeout(11_000);
  const megabytes = () => (residentBytes(server) / 1e6).toFixed(1);
  const idle = megabytes();
  const times = [];
  for (const token of tokens) {
    const client = Object.assign(new Client(server.url), { token });
    const asked = performance.now();
    const matches = await matchesOf(client);
    times.push(performance.now() - asked);
    expect(matches).toHaveLength(each);
  }
  console.log(
    `${title}: starts in ${startMs.toFixed(0)} ms; ${idle} MB, and ${megabytes()} MB after ` +
      `${tokens.length} lists over HTTP. The first takes ${times[0]?.toFixed(1) ?? ''} ms, ` +
      `and the rest: ${summary(times.slice(1))}`,
  );
  await server.stop();
}

/** `crownhead move` would refuse matches that have no events. */
function copy(from: Server, to: Server): void {
  const psql = (command: string, input?: Buffer) =>
    execFileSync('psql', [to.database ?? '', '-c', command], { input });
  for (const table of ['players', 'sessions', 'matches', 'match_heads', 'seats', 'slow_matches']) {
    const words = ['-csv', '-header', databaseIn(from.dataDir), `SELECT * FROM ${table}`];
    const rows = execFileSync('sqlite3', words, { maxBuffer: 2 ** 30 });
    const columns = rows.subarray(0, rows.indexOf('\n')).toString();
    psql(`COPY ${table} (${columns}) FROM STDIN CSV HEADER`, rows);
    psql(`VACUUM ANALYZE ${table}`);
  }
}

test('a million sleeping matches', async () => {
  const server = await startServer();
  const tokens = [];
  while (tokens.length < players) tokens.push((await guest(server)).token);
  await server.stop();
  await measure('None', server, tokens, 0);
  const input = readFileSync(join(import.meta.dirname, 'sleeping.sql'));
  execFileSync('sqlite3', ['-bail', databaseIn(server.dataDir)], { input });
  await measure('A million', server, tokens, 50);

  const onPostgres = await startServer({}, [`--database=${startPostgres().createDatabase()}`]);
  await onPostgres.stop();
  copy(server, onPostgres);
  await measure('A million, on PostgreSQL', onPostgres, tokens, 50);
});
