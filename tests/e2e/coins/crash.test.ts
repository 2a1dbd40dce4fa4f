// `kill -9` within moments of a command that moves coins. CROWNHEAD_KILLS sets how many times.
import { expect, test } from 'vitest';
import { account, startServer, usualTerms, type Client, type Server } from '../harness';
import { clean, verdict } from './audit';

const kills = Number(process.env.CROWNHEAD_KILLS ?? 12);
const welcome = 1_000_000;

type Five<Item> = [Item, Item, Item, Item, Item];

/** A command, and what it does to the coins of the two players and the three backers. */
interface Step {
  name: string;
  send: () => Promise<unknown>;
  shows: () => Promise<boolean>;
  moves: Five<number>;
}

/** Park and Miller's generator, giving fractions in (0, 1). */
function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** One staked and backed match and its rematch. The steps between those yielded move no coin. */
async function* evening(clients: Five<Client>, won: boolean): AsyncGenerator<Step> {
  const [ann, bob, cat, dan, eve] = clients;
  const { match, code } = await ann.send({ type: 'challenge', ...usualTerms, stake: 70, seat: 0 });
  const phaseOf = async (id: string) => (await ann.snapshot(id)).phase;
  await bob.send({ type: 'join', code });
  await ann.send({ type: 'ready', match });
  yield {
    name: 'stakes',
    send: () => bob.send({ type: 'ready', match }),
    shows: async () => (await phaseOf(match)) !== 'ready_check',
    moves: [-70, -70, 0, 0, 0],
  };

  const bet = (backer: Client, seat: 0 | 1, coins: number) => ({
    name: 'bet',
    send: () => backer.send({ type: 'back', match, seat, coins, key: 'only' }),
    shows: async () =>
      (await backer.get<{ coins: number }>(`/matches/${match}/backing`)).coins > 0,
  });
  await expect.poll(() => phaseOf(match)).toBe('playing');
  yield { ...bet(cat, 0, 1), moves: [0, 0, -1, 0, 0] };
  yield { ...bet(dan, 0, 2), moves: [0, 0, 0, -2, 0] };
  yield { ...bet(eve, 1, 10), moves: [0, 0, 0, 0, -10] };
  yield {
    name: won ? 'payout' : 'refund',
    send: () => bob.send({ type: won ? 'resign' : 'abort', match }),
    shows: async () => (await phaseOf(match)) !== 'playing',
    moves: won ? [140, 0, 4, 9, 0] : [70, 70, 1, 2, 10],
  };
  if (!won) return;

  await ann.send({ type: 'rematch', match });
  yield {
    name: 'rematch',
    send: () => bob.send({ type: 'rematch', match }),
    shows: async () => (await ann.snapshot(match)).rematch !== null,
    moves: [-70, -70, 0, 0, 0],
  };
  const rematch = (await ann.snapshot(match)).rematch ?? '';
  yield {
    name: 'refund',
    send: () => bob.send({ type: 'abort', match: rematch }),
    shows: async () => (await phaseOf(rematch)) === 'cancelled',
    moves: [70, 70, 0, 0, 0],
  };
}

/** Says whether the command was acknowledged before the end. */
async function killDuring(server: Server, step: Step, delayMs: number): Promise<boolean> {
  const answered = step.send().then(
    () => true,
    () => false,
  );
  // A commit takes less than a timer's tick.
  for (const end = performance.now() + delayMs; performance.now() < end;);
  await server.kill();
  return answered;
}

test('a kill never pays twice or strands a coin', { timeout: 60_000 + kills * 5000 }, async () => {
  const server = await startServer({ 'coins.welcome': welcome, 'match.countdown_ms': 1 });
  const names = ['Ann', 'Bob', 'Cat', 'Dan', 'Eve'];
  const clients = (await Promise.all(names.map((name) => account(server, name)))) as Five<Client>;
  const balances = () => Promise.all(clients.map(async (client) => (await client.me()).coins));
  const random = seeded(20_260_101);
  const fates = new Map<string, number>();
  let before = clients.map(() => welcome);
  let killed = 0;

  while (killed < kills) {
    for await (const step of evening(clients, random() < 0.7)) {
      const after = before.map((coins, index) => coins + (step.moves[index] ?? 0));
      let done = false;
      if (killed < kills && random() < 0.6) {
        killed++;
        const acknowledged = await killDuring(server, step, 0.02 * 400 ** random());
        await server.start();
        await Promise.all(clients.map((client) => client.connect()));
        done = await step.shows();
        expect(done || !acknowledged, `an acknowledged ${step.name} is kept`).toBe(true);
        expect(await balances(), `after a kill at a ${step.name}`).toEqual(done ? after : before);
        expect(verdict(server)).toMatchObject(clean);

        const fate = acknowledged ? 'acknowledged' : done ? 'written' : 'lost';
        fates.set(`${step.name} ${fate}`, (fates.get(`${step.name} ${fate}`) ?? 0) + 1);
      }
      // A client that can't be sure sends again, and that must do no harm.
      await step.send().catch((refusal: unknown) => {
        if (!done) throw refusal;
      });
      expect(await balances(), `after a ${step.name}`).toEqual(after);
      before = after;
    }
  }

  expect(before.reduce((sum, coins) => sum + coins)).toBe(welcome * clients.length);
  expect(verdict(server)).toMatchObject(clean);
  if (process.env.CROWNHEAD_KILLS) console.table(Object.fromEntries([...fates].sort()));
});
