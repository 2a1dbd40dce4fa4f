// The computer player at draughts.
import { Thinker } from './thinker';
import type { Request, Thought } from './types';

/** With a `level` it plays at that level; without one it does its best. */
export class Engine extends Thinker<Request, Thought> {
  constructor() {
    super(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  }
}
