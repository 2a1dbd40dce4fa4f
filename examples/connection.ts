// A socket to Crownhead that outlasts bad links and restarts of the server.
import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Answer, Command, Push } from './frames.ts';

// The server sends a heartbeat every 2 s, so a link that is silent this long is dead.
const silenceMs = 8000;
const worthRetrying = ['busy', 'rate_limited', 'storage_failed', 'outcome_unknown'];

export class Connection {
  private readonly arrivals = new EventEmitter();
  /** In order, across all sockets. Each new socket begins with a `welcome`. */
  readonly pushes = on(this.arrivals, 'push') as AsyncIterable<[Push]>;
  private readonly unanswered = new Map<
    number,
    { text: string; done: (answer: Answer) => void }
  >();
  private socket: WebSocket;
  private lastId = 0;
  private failures = 0;

  constructor(
    private readonly server: string,
    private readonly token: string,
  ) {
    this.socket = this.open();
  }

  /** Sends until there is a lasting answer, so the command must be one that is safe to repeat. */
  async send(command: Command): Promise<Answer> {
    for (;;) {
      const id = ++this.lastId;
      const text = JSON.stringify({ id, ...command });
      const answer = await new Promise<Answer>((done) => {
        this.unanswered.set(id, { text, done });
        if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
      });
      if (answer.type === 'ok' || !worthRetrying.includes(answer.code)) return answer;
      await sleep(1000);
    }
  }

  private open(): WebSocket {
    const address = `${this.server.replace(/^http/, 'ws')}/api/v1/socket`;
    const socket = new WebSocket(address, { headers: { Authorization: `Bearer ${this.token}` } });
    const watchdog = setTimeout(() => socket.terminate(), silenceMs);
    socket.on('open', () => {
      this.failures = 0;
      for (const { text } of this.unanswered.values()) socket.send(text);
    });
    socket.on('message', (data: Buffer) => {
      watchdog.refresh();
      this.receive(JSON.parse(data.toString()) as Answer | Push);
    });
    socket.on('unexpected-response', (_, { statusCode }) => {
      if (statusCode === 401) this.arrivals.emit('error', new Error('The session has ended.'));
      socket.terminate();
    });
    // Every error is followed by `close`.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      clearTimeout(watchdog);
      if (this.failures === 0) console.log('Reconnecting');
      // At random, so that a restarted server does not get all its players in the same instant.
      const waitMs = Math.min(100 * 2 ** this.failures++, 3000) * (0.5 + Math.random());
      setTimeout(() => (this.socket = this.open()), waitMs);
    });
    return socket;
  }

  private receive(frame: Answer | Push): void {
    if (frame.type === 'ok' || frame.type === 'error') {
      this.unanswered.get(frame.id)?.done(frame);
      this.unanswered.delete(frame.id);
    } else {
      this.arrivals.emit('push', frame);
    }
  }
}
