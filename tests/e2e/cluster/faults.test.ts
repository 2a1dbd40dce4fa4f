// Three real nodes under load, and one fault after another. CROWNHEAD_ROUNDS sets how many.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { clean, verdict } from '../coins/audit';
import { Client, Postgres, type Server } from '../harness';
import { allTogether, signal, startCluster, type Cluster } from './cluster';
import { Regulars } from './regulars';

const rounds = Number(process.env.CROWNHEAD_ROUNDS ?? 5);

// The full run has the usual lease. An outage is longer than the time in which a lease lapses.
const leaseMs = process.env.CROWNHEAD_ROUNDS ? 5000 : 3000;
const outageMs = leaseMs * 0.6;

type Fault = (cluster: Cluster, victim: Server, others: Server[]) => Promise<void>;

const faults: Record<string, Fault> = {
  async 'kill a node'(_, victim, others) {
    await victim.kill();
    await allTogether(others);
    await victim.start();
  },
  async 'pause a node'(_, victim, others) {
    signal(victim, 'SIGSTOP');
    await allTogether(others);
    signal(victim, 'SIGCONT');
  },
  async 'crash PostgreSQL'({ postgres }) {
    await postgres.kill();
    await sleep(outageMs);
    await postgres.start();
  },
  async 'kill NATS'({ nats }) {
    await nats.kill();
    await sleep(outageMs);
    await nats.start();
  },
  async 'stop a node'(_, victim) {
    expect(await victim.stop()).toBe(0);
    await victim.start();
  },
};

function inTurn<Item>(items: Item[], round: number): Item {
  const item = items[round % items.length];
  if (item === undefined) throw new Error('There is nothing to take turns.');
  return item;
}

// A match can end while neither of its players is there to see it.
async function untilEveryMatchGoesOn({ diary, nodes }: Regulars): Promise<void> {
  const since = performance.now();
  const reader = new Client(nodes[0]?.url ?? '');
  const stuck = async () => {
    const still = [...diary.lastMoveAt].filter(([, at]) => at < since);
    const snapshots = await Promise.all(still.map(([match]) => reader.snapshot(match)));
    return snapshots.filter(({ result }) => !result);
  };
  await expect.poll(stuck, { timeout: 30_000, interval: 250 }).toEqual([]);
}

test('no fault loses a move or a coin', { timeout: 90_000 + rounds * 40_000 }, async () => {
  const cluster = await startCluster({ 'cluster.lease_ms': leaseMs, 'pairing.anyone_ms': 0 });
  const { nodes } = cluster;
  const regulars = new Regulars(nodes);
  onTestFinished(() => regulars.close());
  await regulars.admit(process.env.CROWNHEAD_ROUNDS ? 24 : 10);

  const waits: Record<string, number[]> = {};
  for (let round = 0; round < rounds; round++) {
    const goal = regulars.acknowledged + 40 + ((round * 37) % 90);
    await expect.poll(() => regulars.acknowledged, { timeout: 30_000 }).toBeGreaterThan(goal);
    const victim = inTurn(nodes, round);
    const others = nodes.filter((node) => node !== victim);
    const [name, fault] = inTurn(Object.entries(faults), round);

    regulars.diary.longestWaitMs = 0;
    await fault(cluster, victim, others);
    await allTogether(nodes);
    await untilEveryMatchGoesOn(regulars);
    (waits[name] ??= []).push(Math.round(regulars.diary.longestWaitMs));
    expect(verdict(victim), `after round ${round + 1}: ${name}`).toMatchObject(clean);
  }
  await regulars.close();

  const reader = new Client(nodes[0].url);
  for (const [match, moves] of regulars.diary.moves) {
    const stored = (await reader.snapshot(match)).moves;
    expect([...moves.keys()].map((ply) => stored[ply])).toEqual([...moves.values()]);
  }
  const count = (query: string) => Number(Postgres.sql(nodes[0].database ?? '', query));
  const endings = `SELECT count(*) AS n FROM events WHERE kind IN ('finished', 'cancelled')`;
  expect(count(`SELECT max(n) FROM (${endings} GROUP BY match) AS each`)).toBe(1);
  expect(count('SELECT sum(coins) FROM entries')).toBe(0);
  expect(count(`SELECT count(*) FROM transfers WHERE kind = 'stake_won'`)).toBeGreaterThan(0);
  expect(count('SELECT count(*) FROM match_heads WHERE epoch > 1')).toBeGreaterThan(0);

  if (process.env.CROWNHEAD_ROUNDS) {
    const { acknowledged, diary } = regulars;
    console.log({ matches: diary.moves.size, acknowledged, refusals: diary.refusals, waits });
  }
});
