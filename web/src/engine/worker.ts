// The Web Worker in which the engine thinks.
import address from '../../generated/engine.wasm?url';
import { instantiate } from './module';
import { isReviewRequest, type ReviewRequest } from './review';
import { answerWith } from './thinker';
import type { Request } from './types';

const loading = fetch(address).then(async (response) => instantiate(await response.arrayBuffer()));

answerWith(async (request: Request | ReviewRequest) => {
  const engine = await loading;
  return isReviewRequest(request) ? engine.review(request) : engine.think(request);
});
