// For tests: the Stockfish that the site ships, run by Node.js.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { linesOf, type Request, type Thought } from '../../../shared/game/engine';
import { reviewLinesOf, type ReviewReply, type ReviewRequest } from '../../../shared/game/review';
import { openExchange } from '../../../shared/wasm/exchange';
import { UciClient, type Start } from './uci';

const script = createRequire(import.meta.url).resolve('stockfish/bin/stockfish-19-lite-single.js');
const module = readFileSync(new URL('../../../../generated/uci.wasm', import.meta.url));

const start: Start = async (hear, fail) => {
  const child = spawn(process.execPath, [script], { stdio: ['pipe', 'pipe', 'inherit'] });
  createInterface({ input: child.stdout }).on('line', hear);
  child.on('exit', fail);
  const program = {
    send: (command: string) => void child.stdin.write(`${command}\n`),
    end: () => void child.kill(),
  };
  return { program, exchange: await openExchange(module) };
};

export const nodeEngine = () =>
  new UciClient<Request, Thought>(start, (request) => ['think', ...linesOf(request)]);

export const nodeReviewer = () => new UciClient<ReviewRequest, ReviewReply>(start, reviewLinesOf);
