// A million games go into the library of a running server, beside live matches.
// `GAME=chess` imports chess, and `STORE=postgres` runs the server on PostgreSQL.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { getReady, guest, program, startPostgres, startServer } from '../../tests/e2e/harness';
import type { Client, Server, Table } from '../../tests/e2e/harness';
import { databaseIn, scratchFolder } from '../../tests/e2e/harness/operator';

const game = process.env.GAME ?? 'english';
const games = Number(process.env.GAMES ?? 1_000_000);
const matches = 10;

function spread(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number) => (sorted[Math.ceil(share * sorted.length) - 1] ?? NaN).toFixed(1);
  return `median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms, of ${times.length}`;
}

async function privateMatch(host: Client, other: Client, game: string): Promise<Table> {
  const { match, code } = await host.send({ type: 'challenge', game, clock: '10+0', seat: 0 });
  await other.send({ type: 'join', code });
  await Promise.all([getReady(host, match), getReady(other, match)]);
  return { match, seats: [host, other] };
}

/** Plays about ten moves a second until `until` settles, and gives the time of each. */
async function playOn(one: Client, other: Client, until: Promise<unknown>) {
  const state = { isOver: false };
  void until.then(() => (state.isOver = true));
  const times: number[] = [];
  while (!state.isOver) {
    const { match, seats } = await privateMatch(one, other, 'canadian');
    for (let ply = 0; ply < 60; ply++) {
      const mover = seats[ply % 2 === 0 ? 0 : 1];
      const { snapshot } = await mover.send({ type: 'watch', match });
      await sleep(50 + Math.random() * 100);
      const start = performance.now();
      await mover.send({ type: 'move', match, ply, move: snapshot?.legal[0] ?? '' });
      times.push(performance.now() - start);
    }
    await one.send({ type: 'resign', match });
  }
  return times;
}

async function movesUntil(server: Server, until: Promise<unknown>): Promise<string> {
  const playing = Array.from({ length: matches }, async () =>
    playOn(await guest(server), await guest(server), until),
  );
  return spread((await Promise.all(playing)).flat());
}

/** Gives the seconds that it took, and its most memory after a tenth of them and at the end. */
async function importFile(server: Server, file: string): Promise<string> {
  const start = performance.now();
  const child = spawn(program, ['library', 'import', file, server.place], { stdio: 'inherit' });
  const peaks: number[] = [];
  const watch = setInterval(() => {
    const status = child.exitCode === null ? readFileSync(`/proc/${child.pid}/status`) : '';
    const peak = /VmHWM:\s*(\d+)/.exec(status.toString())?.[1];
    if (peak) peaks.push(Math.round(Number(peak) / 1024));
  }, 200);
  await once(child, 'exit');
  clearInterval(watch);
  const rate = Math.round(games / ((performance.now() - start) / 1000));
  return `${rate} games/s, ${peaks[Math.floor(peaks.length / 5)]} MB after a fifth, ${peaks.at(-1)} MB at the end`;
}

async function timesOf(server: Server, paths: string[]): Promise<string> {
  const times: number[] = [];
  for (const path of paths) {
    const start = performance.now();
    await (await fetch(`${server.url}/api/v1${path}`)).json();
    times.push(performance.now() - start);
  }
  return spread(times);
}

/** Every position of the first 30 plies of some of the library's games. */
async function openingPositions(server: Server): Promise<string[]> {
  const [host, other] = [await guest(server), await guest(server)];
  const paths: string[] = [];
  for (let round = 0; round < 20; round++) {
    const { match, seats } = await privateMatch(host, other, game);
    const { record } = await host.get<{ record: string }>(`/library/games/${1 + round * 997}`);
    const moves = (record.split('\n\n')[1] ?? '')
      .split(/\s+/)
      .filter((word) => !word.endsWith('.'));
    for (const [ply, move] of moves.slice(0, Math.min(30, moves.length - 2)).entries()) {
      paths.push(`/explorer/${game}?fen=${encodeURIComponent((await host.snapshot(match)).fen)}`);
      await seats[ply % 2 === 0 ? 0 : 1].send({ type: 'move', match, ply, move });
    }
    await host.send({ type: 'resign', match });
  }
  return paths;
}

test('a million games', { timeout: 1_200_000 }, async () => {
  const file = join(scratchFolder(), 'games');
  const output = openSync(file, 'w');
  execFileSync(join(dirname(program), 'bench/bench_random_games'), [game, String(games)], {
    stdio: ['ignore', output, 'inherit'],
  });
  closeSync(output);
  const isOnPostgres = process.env.STORE === 'postgres';
  const server = await startServer(
    {},
    isOnPostgres ? [`--database=${startPostgres().createDatabase()}`] : [],
  );

  const lines = [`moves with no import: ${await movesUntil(server, sleep(20_000))}`];
  const importing = importFile(server, file);
  lines.push(`moves beside it: ${await movesUntil(server, importing)}`);
  lines.push(`import of ${Math.round(statSync(file).size / 1e6)} MB: ${await importing}`);
  if (!isOnPostgres) {
    lines.push(`database: ${Math.round(statSync(databaseIn(server.dataDir)).size / 1e6)} MB`);
  }
  const positions = await openingPositions(server);
  lines.push(
    `/library/sizes, as the baseline: ${await timesOf(
      server,
      positions.map(() => '/library/sizes'),
    )}`,
  );
  lines.push(`explorer: ${await timesOf(server, positions)}`);
  const searches = Array.from({ length: 10 }, () => '/library?player=nobody');
  lines.push(`a search that finds nothing: ${await timesOf(server, searches)}`);
  lines.push(`importing it again: ${await importFile(server, file)}`);
  console.log(lines.join('\n'));
});
