// The Web Worker in which the engine thinks. Each request gets one reply.
import address from '../../generated/engine.wasm?url';
import { instantiate } from './module';
import type { Reply, Request } from './types';

const loading = fetch(address).then(async (response) => instantiate(await response.arrayBuffer()));

async function replyTo(request: Request): Promise<Reply> {
  try {
    return { thought: (await loading).think(request) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  void replyTo(data).then((reply) => postMessage(reply));
});
