// The computer player. It thinks in a worker, which is fetched when it is first needed.
import type { Reply, Request, Thought } from './types';

/** How a thought ends when `cancel`, or a newer thought, cuts it short. */
export class Cancelled extends Error {}

export class Engine {
  private worker: Worker | null = null;
  private abandon: ((reason: Error) => void) | null = null;

  /** With a `level` it plays at that level; without one it does its best. One thought at a time. */
  think(request: Request): Promise<Thought> {
    this.cancel();
    const worker = (this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      worker.onerror = () => this.end(new Error('The engine could not be loaded.'));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('failure' in data) {
          this.end(new Error(data.failure));
        } else {
          this.abandon = null;
          resolve(data.thought);
        }
      };
      worker.postMessage(request);
    });
  }

  /** Ends the thought in progress, if there is one, with `Cancelled`. */
  cancel(): void {
    if (this.abandon) this.close();
  }

  /** Cancels, and frees the worker's memory. A later thought starts a new worker. */
  close(): void {
    this.end(new Cancelled('The thought was cancelled.'));
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  private end(reason: Error): void {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    this.abandon?.(reason);
    this.worker = this.abandon = null;
  }
}
