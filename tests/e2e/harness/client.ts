// A player or spectator who uses the API directly, over HTTP and one socket.
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { ApiError } from '../../../web/src/shared/api/error';
import type {
  AnswerTo,
  Command,
  Player,
  Push,
  Pushes,
  Reply,
  Snapshot,
} from '../../../web/src/shared/api/types';
import { fetchAloud, traffic } from './traffic';

const patienceMs = 10_000;

/** A refusal, over HTTP or the socket, rejects with an error that has its `code`. */
export class Client {
  token: string | null = null;
  /** `name=value`, as a browser would hold it. */
  cookie: string | null = null;
  /** Everything that arrived on the present socket and has not been taken by `next` or `send`. */
  private inbox: (Push | Reply)[] = [];
  private readonly arrivals = new EventEmitter().setMaxListeners(0);
  private socket: WebSocket | null = null;
  private lastId = 0;

  constructor(readonly url: string) {}

  /** `path` is under /api/v1. An answer with a token makes this client that player. */
  async request<Body = unknown>(method: string, path: string, body?: object): Promise<Body> {
    const response = await fetchAloud(`${this.url}/api/v1${path}`, {
      method,
      headers: { ...this.credentials(), 'Content-Type': 'application/json' },
      body: body ? JSON.stringify(body) : null,
    });
    const answer = (await response.json()) as { token?: string; code: string; detail: string };
    if (!response.ok) throw new ApiError(answer.code, answer.detail);
    if (answer.token) {
      this.token = answer.token;
      this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? null;
    }
    return answer as Body;
  }

  get<Body = unknown>(path: string): Promise<Body> {
    return this.request('GET', path);
  }

  me(): Promise<Player> {
    return this.get('/me');
  }

  snapshot(match: string): Promise<Snapshot> {
    return this.get(`/matches/${match}`);
  }

  /** Opens a socket in place of any other, and gives its `welcome`. */
  async connect(): Promise<Pushes['welcome']> {
    this.disconnect();
    const inbox: (Push | Reply)[] = [];
    const address = `${this.url.replace('http', 'ws')}/api/v1/socket`;
    const socket = new WebSocket(address, { headers: this.credentials() });
    socket.on('message', (data: Buffer) => {
      const frame = JSON.parse(data.toString()) as Push | Reply;
      traffic.emit('received', socket, frame);
      inbox.push(frame);
      this.arrivals.emit('change');
    });
    // An error is always followed by `close`, which is what those who wait look at.
    socket.on('error', () => undefined);
    socket.on('close', () => this.arrivals.emit('change'));
    this.inbox = inbox;
    this.socket = socket;
    return this.next('welcome');
  }

  disconnect(): void {
    this.socket?.terminate();
    this.socket = null;
  }

  async send<Sent extends Command>(command: Sent): Promise<AnswerTo<Sent>> {
    const id = ++this.lastId;
    this.sendRaw(JSON.stringify({ id, ...command }));
    const reply = await this.nextReply(id);
    if (reply.type === 'error') throw new ApiError(reply.code, reply.message);
    return reply as AnswerTo<Sent>;
  }

  /** For frames that `send` would not write. Their answer comes from `nextReply`. */
  sendRaw(frame: string | Buffer): void {
    if (this.socket) traffic.emit('sent', this.socket, frame.toString());
    this.socket?.send(frame);
  }

  nextReply(id: number | null): Promise<Reply> {
    return this.take(`an answer to ${String(id)}`, (frame) => 'id' in frame && frame.id === id);
  }

  /** The oldest such push not yet taken, whether it has already arrived or is still to come. */
  next<Type extends keyof Pushes>(
    type: Type,
    fits: (push: Pushes[Type]) => boolean = () => true,
  ): Promise<Pushes[Type]> {
    return this.take(
      `a ${type} push`,
      (frame) => frame.type === type && fits(frame as Pushes[Type]),
    );
  }

  private async take<Frame>(what: string, fits: (frame: Push | Reply) => boolean): Promise<Frame> {
    const signal = AbortSignal.timeout(patienceMs);
    for (;;) {
      const index = this.inbox.findIndex(fits);
      if (index >= 0) return this.inbox.splice(index, 1)[0] as Frame;
      if (!this.socket || this.socket.readyState === WebSocket.CLOSED) {
        throw new ApiError('disconnected', `The socket closed before ${what}.`);
      }
      await once(this.arrivals, 'change', { signal }).catch(() => {
        throw new Error(`Waited in vain for ${what}.`);
      });
    }
  }

  private credentials(): Record<string, string> {
    return this.token ? { Authorization: `Bearer ${this.token}` } : {};
  }
}
