// Connections from a chosen loopback address, which may say as little or as much as they like.
import { once } from 'node:events';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { connect, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Server } from './server';

export interface Heard {
  status: number | undefined;
  code?: string;
  cookie?: string | undefined;
}

async function heard(response: IncomingMessage): Promise<Heard> {
  const body = await text(response);
  const status = response.statusCode;
  if (response.headers['content-type'] !== 'application/problem+json') {
    return { status, cookie: response.headers['set-cookie']?.[0] };
  }
  return { status, code: (JSON.parse(body) as { code: string }).code };
}

/** All that the server says until it closes. */
export async function lastWords(socket: Socket): Promise<string> {
  let words = '';
  socket.on('data', (chunk: Buffer) => (words += chunk.toString()));
  if (!socket.closed) await new Promise((closed) => socket.on('close', closed));
  return words;
}

export class Caller {
  readonly sockets: WebSocket[] = [];

  constructor(
    private readonly server: Server,
    private readonly localAddress: string,
    private readonly headers: OutgoingHttpHeaders = {},
  ) {}

  /** On a connection of its own. */
  async ask(method: string, path: string): Promise<Heard> {
    const { localAddress, headers } = this;
    const sent = request(this.server.url + path, { method, localAddress, headers, agent: false });
    const [response] = (await once(sent.end(), 'response')) as [IncomingMessage];
    return heard(response);
  }

  /** The status is 101 if it opened. */
  openSocket(): Promise<Heard> {
    const { localAddress, headers } = this;
    const address = `${this.server.url.replace('http', 'ws')}/api/v1/socket`;
    const socket = new WebSocket(address, { localAddress, headers });
    onTestFinished(() => socket.terminate());
    return new Promise((answered, failed) => {
      socket.on('error', failed);
      socket.on('unexpected-response', (_, response) => answered(heard(response)));
      socket.on('open', () => {
        this.sockets.push(socket);
        answered({ status: 101 });
      });
    });
  }

  /** A connection that says only this much. */
  async dawdle(opening = ''): Promise<Socket> {
    const port = Number(new URL(this.server.url).port);
    const socket = connect({ host: '127.0.0.1', port, localAddress: this.localAddress });
    onTestFinished(() => void socket.destroy());
    await once(socket, 'connect');
    socket.on('error', () => undefined).write(opening);
    return socket;
  }
}
