// The computer player at draughts, and the reviewer of games.
import { WorkerClient } from '../../../shared/wasm/workerClient';
import type { ReviewReply, ReviewRequest } from '../../../shared/game/review';
import type { Request, Thought } from '../../../shared/game/engine';

const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** With a `level` it plays at that level; without one it does its best. */
export class Engine extends WorkerClient<Request, Thought> {
  constructor() {
    super(startWorker);
  }
}

export class ReviewEngine extends WorkerClient<ReviewRequest, ReviewReply> {
  constructor() {
    super(startWorker);
  }
}
