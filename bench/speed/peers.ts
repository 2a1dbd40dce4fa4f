// The two peers, each as a process of its own, and the CPU time that it spends on a move.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { cpuMicroseconds, loadtest, saturation, type Target } from './measure';

const boardgameVersion = '0.50.2';
const boardgameFolder = join(import.meta.dirname, `../../build/peers/${boardgameVersion}`);

async function startPeer(script: string, ...flags: string[]): Promise<Target> {
  const peer = spawn(process.execPath, [join(import.meta.dirname, script), ...flags], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void peer.kill());
  const port = String(await once(peer.stdout, 'data')).trim();
  return { url: `http://127.0.0.1:${port}`, processId: peer.pid };
}

export async function relayCost(matches: number): Promise<number> {
  const report = await loadtest(await startPeer('relay.js'), { matches, ...saturation });
  return report.server.cpu_us_per_move;
}

type Listener = (state: number, move: (state: number) => void) => void;

/** Speaks Socket.IO by hand, to leave the cores to the server. `next` hears each state's id. */
async function sitDown(url: string, match: string, seat: string, next: Listener) {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
  const emit = (...words: unknown[]) => socket.send(`42/count,${JSON.stringify(words)}`);
  const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID: seat } };
  const move = (state: number) => emit('update', action, state, match, seat);
  socket.on('message', (data: Buffer) => {
    const text = data.toString();
    const state = /^42\/count,\["update".*?"_stateID":(\d+)/.exec(text)?.[1];
    if (state) next(Number(state), move);
    else if (text.startsWith('42/count,["sync"')) socket.emit('seated');
    else if (text.startsWith('40')) emit('sync', match, seat, null, 2);
    else if (text.startsWith('0')) socket.send('40/count,');
    else if (text === '2') socket.send('3');
  });
  await once(socket, 'seated');
  return { socket, move };
}

export async function boardgameCost(matches: number): Promise<number> {
  if (!existsSync(join(boardgameFolder, 'node_modules/boardgame.io'))) {
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', `--prefix=${boardgameFolder}`];
    execFileSync('npm', ['install', ...flags, `boardgame.io@${boardgameVersion}`]);
  }
  const peer = await startPeer('boardgame-server.js', boardgameFolder);
  let moves = 0;
  const answer = (match: string, seat: number) =>
    sitDown(peer.url, match, String(seat), (state, move) => {
      if (state % 2 !== seat) return;
      moves++;
      move(state);
    });
  const pair = async (match: string) => [await answer(match, 0), await answer(match, 1)] as const;
  const pairs: Awaited<ReturnType<typeof pair>>[] = [];
  while (pairs.length < matches) {
    const names = Array.from({ length: 100 }, (_, index) => `match-${pairs.length + index}`);
    pairs.push(...(await Promise.all(names.map(pair))));
  }
  for (const [first] of pairs) first.move(0);

  await sleep(saturation.warmUp * 1000);
  const first = { moves, cpu: cpuMicroseconds(peer) };
  await sleep(saturation.seconds * 1000);
  const cost = (cpuMicroseconds(peer) - first.cpu) / (moves - first.moves);
  for (const { socket } of pairs.flat()) socket.terminate();
  process.kill(peer.processId ?? NaN);
  return cost;
}
