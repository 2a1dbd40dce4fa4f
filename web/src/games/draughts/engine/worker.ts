// The Web Worker in which the engine thinks.
import address from '../../../../generated/engine.wasm?url';
import { answerWith } from '../../../shared/wasm/workerClient';
import { instantiate } from './module';
import { fetchNetwork } from './networks';
import { isReviewRequest, type ReviewRequest } from '../../../shared/game/review';
import type { Request } from '../../../shared/game/engine';

const loading = fetch(address).then(async (response) => instantiate(await response.arrayBuffer()));

/** Each is tried once, so that one review is judged in one way from end to end. */
const networksTried = new Set<string>();

answerWith(async (request: Request | ReviewRequest) => {
  const engine = await loading;
  const { game } = request;
  if (
    !networksTried.has(game) &&
    engine.usesNetwork(game, 'level' in request ? request.level : 0)
  ) {
    networksTried.add(game);
    const network = await fetchNetwork(game);
    if (network) engine.installNetwork(game, network);
  }
  return isReviewRequest(request) ? engine.review(request) : engine.think(request);
});
