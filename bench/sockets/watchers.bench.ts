// One match with 2,000 watchers, beside a bare Node relay that sends a message of the same size.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { guest, quickMatch, startServer, type Server, type Table } from '../../tests/e2e/harness';
import { Crowd, summary } from './crowd';

const watchers = 2000;
const moves = 20;
const marker = '"kind":"moved"';

const relaySource = `
  const relay = new (require('ws').WebSocketServer)({ host: '127.0.0.1', port: 0 });
  relay.on('listening', () => console.log(relay.address().port));
  relay.on('connection', (socket) => socket.on('message', (data) => {
    if (data.length > 0) for (const other of relay.clients) other.send(data, { binary: false });
  }));`;

function megabytes(server: Server, field: 'VmRSS' | 'VmHWM'): string {
  const status = readFileSync(`/proc/${server.processId ?? 0}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024).toFixed(1);
}

async function timeMoves(crowd: Crowd, { match, seats }: Table): Promise<number[]> {
  const times = [];
  while (times.length < moves) {
    const { legal, turn, moves: played } = await seats[0].snapshot(match);
    const move = { type: 'move', match, ply: played.length, move: legal[0] ?? '' } as const;
    times.push(await crowd.timeOf(() => seats[turn === 0 ? 0 : 1].send(move)));
  }
  return times;
}

/** A watcher who never reads, but keeps asking for the whole match so as not to seem silent. */
async function startHog(url: string, watch: string): Promise<{ dropped: Promise<unknown> }> {
  const hog = new WebSocket(url);
  await once(hog, 'open');
  hog.pause();
  const asking = setInterval(() => {
    for (let request = 0; request < 4; request++) hog.send(watch);
  }, 1);
  hog.on('error', () => undefined);
  const dropped = new Promise((closed) => hog.on('close', closed));
  return { dropped: dropped.finally(() => clearInterval(asking)) };
}

async function timeRelay(message: string): Promise<number[]> {
  const relay = spawn(process.execPath, ['--input-type=commonjs', '--eval', relaySource]);
  onTestFinished(() => void relay.kill());
  const url = `ws://127.0.0.1:${String(await once(relay.stdout, 'data')).trim()}`;
  const crowd = new Crowd();
  await crowd.gather(url, watchers, '', marker);
  const sender = new WebSocket(url);
  await once(sender, 'open');
  const times = [];
  while (times.length < moves) times.push(await crowd.timeOf(() => sender.send(message)));
  sender.terminate();
  crowd.disperse();
  return times;
}

test('a move reaches every watcher', async () => {
  const server = await startServer();
  const url = `${server.url.replace('http', 'ws')}/api/v1/socket`;
  const table = await quickMatch(await guest(server), await guest(server), { game: 'canadian' });
  const watch = JSON.stringify({ id: 1, type: 'watch', match: table.match });
  const empty = megabytes(server, 'VmRSS');
  const crowd = new Crowd();
  await crowd.gather(url, watchers, watch, marker);
  const counted = async () => (await table.seats[0].snapshot(table.match)).watchers;
  await expect.poll(counted).toBe(watchers);

  const plain = await timeMoves(crowd, table);
  const crowded = megabytes(server, 'VmRSS');
  const { dropped } = await startHog(url, watch);
  const hogged = await timeMoves(crowd, table);
  await dropped;
  const event = await table.seats[0].next('event', ({ kind }) => kind === 'moved');
  const peak = megabytes(server, 'VmHWM');
  crowd.disperse();

  console.log(
    [
      `From sending a move until the last of ${watchers} watchers has it:`,
      `  Crownhead, with the move on disk:  ${summary(plain)}`,
      `  and a watcher who never reads:     ${summary(hogged)}`,
      `  a bare Node ws relay:              ${summary(await timeRelay(JSON.stringify(event)))}`,
      `Server memory: ${empty} MB, ${crowded} MB with the crowd, ${peak} MB at its peak.`,
    ].join('\n'),
  );
});
