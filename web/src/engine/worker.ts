// The Web Worker in which the engine thinks.
import address from '../../generated/engine.wasm?url';
import { instantiate } from './module';
import { answerWith } from './thinker';
import type { Request } from './types';

const loading = fetch(address).then(async (response) => instantiate(await response.arrayBuffer()));

answerWith(async (request: Request) => (await loading).think(request));
