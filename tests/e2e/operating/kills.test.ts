// `kill -9` under load. CROWNHEAD_KILLS sets how many times.
import { expect, test } from 'vitest';
import { clean, verdict } from '../coins/audit';
import { Client, startServer } from '../harness';
import { briskPairing, Crowd, expectKept } from './crowd';

const kills = Number(process.env.CROWNHEAD_KILLS ?? 5);

test('no kill loses an acknowledged move', { timeout: 60_000 + kills * 10_000 }, async () => {
  const server = await startServer(briskPairing);
  const crowd = await Crowd.gather(server);
  const reader = new Client(server.url);

  for (let round = 0; round < kills; round++) {
    // The pair that reaches the goal has just had its answer, and the others are in mid-step.
    const goal = crowd.acknowledged + 1 + ((round * 37) % 90);
    let killed: Promise<void> | undefined;
    const endings = await crowd.play(() => {
      if (crowd.acknowledged >= goal) killed ??= server.kill();
      return true;
    });
    expect(killed, `the crowd played until the kill: ${String(endings)}`).toBeDefined();
    await killed;

    expect(verdict(server), `after kill ${round + 1}`).toMatchObject(clean);
    await server.start();
    await expectKept(reader, new Map([...crowd.promised].slice(-24)));
    await crowd.reconnect();
  }

  await expectKept(reader, crowd.promised);
  if (process.env.CROWNHEAD_KILLS) {
    console.table({ kills, matches: crowd.promised.size, moves: crowd.acknowledged });
  }
});
