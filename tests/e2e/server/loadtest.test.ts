import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { program, startServer } from '../harness';
import { figure } from '../harness/operator';

interface Report {
  moves: number;
  games_finished: number;
  latency_ms: { p50: number; p99: number; max: number };
  errors: Record<string, number>;
  server: { cpu_us_per_move: number; resident_bytes: number };
}

function loadtest(...flags: string[]) {
  return spawnSync(program, ['loadtest', '--warm-up=0', ...flags], { encoding: 'utf8' });
}

test('a load test plays whole games on each server, and leaves none live', async () => {
  const servers = [await startServer(), await startServer()];
  const { status, stdout, stderr } = loadtest(
    ...servers.flatMap(({ url, processId }) => [url, `--pid=${processId ?? 0}`]),
    ...['--matches=8', '--saturate', '--seconds=2', '--game=english', '--json'],
  );
  expect(status, stderr).toBe(0);
  const report = JSON.parse(stdout) as Report;
  expect(report.errors).toEqual({});
  expect(report.games_finished).toBeGreaterThan(0);
  expect(report.latency_ms.p50).toBeGreaterThan(0);
  expect(report.latency_ms.max).toBeGreaterThanOrEqual(report.latency_ms.p99);
  expect(report.server.cpu_us_per_move).toBeGreaterThan(0);

  let stored = 0;
  for (const server of servers) {
    stored += (await figure(server, 'crownhead_moves_total')) ?? NaN;
    expect(await figure(server, 'crownhead_matches_total')).toBeGreaterThanOrEqual(4);
    expect(await figure(server, 'crownhead_live_matches')).toBe(0);
    expect(spawnSync(program, ['audit', `--data=${server.dataDir}`]).status).toBe(0);
  }
  expect(stored).toBeGreaterThanOrEqual(report.moves);
});

test('errors are counted by code, and rate limits are explained', async () => {
  const strict = await startServer({ 'limits.rate': true, 'limits.commands_per_second': 5 });
  const hurried = loadtest(strict.url, '--matches=1', '--saturate', '--seconds=3', '--json');
  expect(hurried.status).toBe(1);
  expect(Object.keys((JSON.parse(hurried.stdout) as Report).errors)).toEqual(['rate_limited']);
  expect(hurried.stderr).toContain('--set limits.rate=false');

  const small = await startServer({ 'limits.rate': true, 'limits.guests_per_hour': 3 });
  const crowded = loadtest(small.url, '--matches=2');
  expect(crowded.status).toBe(1);
  expect(crowded.stderr).toContain('--set limits.rate=false');
});

test('a server that is not there is named', async () => {
  const server = await startServer();
  await server.stop();
  const { status, stderr } = loadtest(server.url);
  expect(status).toBe(1);
  expect(stderr).toContain(`Can't connect to ${new URL(server.url).host}: Connection refused.`);
});
