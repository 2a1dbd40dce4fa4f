// Many bare sockets, and how long a message takes to reach the last of them.
import { once } from 'node:events';
import { WebSocket } from 'ws';

export class Crowd {
  private readonly sockets: WebSocket[] = [];
  private missing = 0;
  private allHeard: () => void = () => undefined;

  /** `greeting` is sent once on each socket. Messages with `marker` in them are counted. */
  async gather(url: string, size: number, greeting: string, marker: string): Promise<void> {
    while (this.sockets.length < size) {
      const socket = new WebSocket(url, { skipUTF8Validation: true });
      socket.on('message', (data: Buffer) => {
        if (data.includes(marker) && --this.missing === 0) this.allHeard();
      });
      await once(socket, 'open');
      socket.send(greeting);
      this.sockets.push(socket);
    }
  }

  /** Milliseconds from calling `cause` until every socket has heard of it. */
  async timeOf(cause: () => unknown): Promise<number> {
    this.missing = this.sockets.length;
    const heard = new Promise<void>((resolve) => (this.allHeard = resolve));
    const start = performance.now();
    await Promise.all([cause(), heard]);
    return performance.now() - start;
  }

  disperse(): void {
    for (const socket of this.sockets) socket.terminate();
  }
}

export function summary(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (index: number) => (sorted.at(index) ?? NaN).toFixed(1);
  return `median ${at(sorted.length / 2)} ms, worst ${at(-1)} ms`;
}
