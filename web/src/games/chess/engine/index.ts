// Stockfish, as a program of its own in a worker. It is fetched when it is first asked something.
import script from 'stockfish/bin/stockfish-19-lite-single.js?url';
import binary from 'stockfish/bin/stockfish-19-lite-single.wasm?url';
import licence from 'stockfish/Copying.txt?url';
import address from '../../../../generated/uci.wasm?url';
import { linesOf, type Request, type Thought } from '../../../shared/game/engine';
import { reviewLinesOf, type ReviewReply, type ReviewRequest } from '../../../shared/game/review';
import type { Credit } from '../../../shared/table/EngineCredit';
import { openExchange } from '../../../shared/wasm/exchange';
import { fetchModule } from '../../../shared/loading/build';
import text from './engine.en.json';
import { UciClient, type Start } from './uci';
import version from './version.built';

export const credit: Credit = {
  name: text.name({ version }),
  source: `https://github.com/nmrugg/stockfish.js/tree/v${version}`,
  licence,
};

const start: Start = async (hear, fail) => {
  // The worker fetches these again from the cache. Fetched here, they are also kept for offline use.
  const [module] = await Promise.all([
    fetchModule(address),
    fetchModule(script),
    fetchModule(binary),
  ]);
  const exchange = await openExchange(module);
  const worker = new Worker(script);
  worker.onmessage = ({ data }: MessageEvent<unknown>) => hear(String(data));
  worker.onerror = (event) => {
    event.preventDefault();
    fail();
  };
  const program = {
    send: (command: string) => worker.postMessage(command),
    end: () => worker.terminate(),
  };
  return { program, exchange };
};

/** With a `level` it plays at that level; without one it does its best. */
export const newEngine = () =>
  new UciClient<Request, Thought>(start, (request) => ['think', ...linesOf(request)]);

export const newReviewer = () => new UciClient<ReviewRequest, ReviewReply>(start, reviewLinesOf);
