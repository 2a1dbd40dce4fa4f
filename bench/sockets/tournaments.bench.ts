// What a large tournament costs the moves of its players and of bystanders.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { account, startServer, type Server } from '../../tests/e2e/harness';
import { Field, longGame } from './field';

const settings = { 'limits.rate': false, 'match.countdown_ms': 1000, 'match.rematch_ms': 1000 };
const terms = { name: 'Benchmark', game: 'english', clock: '5+3' };
const warmUpMs = 25_000;
const measuredMs = 45_000;
const readsPerSecond = 20;

const from20To59 = (match: string) => 20 + (parseInt(match.slice(0, 4), 36) % 40);

function spread(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1);
  return `${sorted.length} moves: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`;
}

async function enterAll(server: Server, field: Field, more: object) {
  const organiser = await account(server, 'Organiser');
  const { id } = await organiser.request<{ id: string }>('POST', '/tournaments', {
    ...terms,
    ...more,
  });
  const path = `/tournaments/${id}`;
  for (const token of field.tokens) {
    const headers = { Authorization: `Bearer ${token}` };
    const answer = await fetch(`${server.url}/api/v1${path}/players`, { method: 'POST', headers });
    expect(await answer.json()).toEqual({});
  }
  return { organiser, path };
}

async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(5);
}

for (const way of ['quick matches', 'an arena']) {
  test(`2,000 players in ${way}`, { timeout: 300_000 }, async () => {
    const server = await startServer(settings);
    const field = new Field(await longGame(server), from20To59);
    await field.gather(server, 2000);
    let readers: NodeJS.Timeout | undefined;
    if (way === 'an arena') {
      const { organiser, path } = await enterAll(server, field, { format: 'arena', minutes: 10 });
      await organiser.request('POST', `${path}/start`);
      const read = () => fetch(`${server.url}/api/v1${path}?limit=20`).then((one) => one.text());
      readers = setInterval(() => void read(), 1000 / readsPerSecond);
    } else {
      field.startSeeking();
    }
    await sleep(warmUpMs);
    console.log(`${way}, the start: ${spread(field.times.splice(0))}`);
    await sleep(measuredMs);
    clearInterval(readers);
    console.log(`${way}, ${field.results / 2} results: ${spread(field.times)}`);
    await sleep(100);
    field.disperse();
  });
}

test('a Swiss of 1,000 beside 100 other matches', { timeout: 300_000 }, async () => {
  const server = await startServer(settings);
  const script = await longGame(server);
  const bystanders = new Field(script, from20To59);
  const field = new Field(script, (match) => match.charCodeAt(0) % 2);
  await bystanders.gather(server, 200);
  await field.gather(server, 1000);
  const rounds = 9;
  const { organiser, path } = await enterAll(server, field, {
    format: 'swiss',
    rounds,
    pause_ms: 600_000,
  });
  bystanders.startSeeking();
  await sleep(15_000);
  console.log(`Bystanders before: ${spread(bystanders.times.splice(0))}`);
  const during: number[] = [];
  for (let round = 1; round <= rounds; round++) {
    const start = performance.now();
    bystanders.times = [];
    await organiser.request('POST', `${path}/${round === 1 ? 'start' : 'rounds'}`, { round });
    await until(() => field.pairings >= round * 1000);
    during.push(...bystanders.times);
    console.log(`Round ${round}: all seated in ${(performance.now() - start).toFixed(0)} ms`);
    await until(() => field.results >= round * 1000);
    await sleep(600);
  }
  console.log(`Bystanders while rounds were paired and seated: ${spread(during)}`);
  for (const one of [field, bystanders]) one.disperse();
});
