// A relay in front of the test's server that loses chosen frames, as no byte-level proxy can.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';

export interface Frame {
  type: string;
  kind?: string;
  ply?: number;
}

/** `cut` loses the frame and ends the connection. */
export type Fate = 'pass' | 'lose' | 'cut';

export async function startRelay(site: { url: string }, fateOf: (frame: Frame) => Fate) {
  const listener = createServer((asked, answer) => {
    const onward = request(site.url + (asked.url ?? ''), { method: asked.method }, (heard) => {
      heard.pipe(answer.writeHead(heard.statusCode ?? 502, heard.headers));
    });
    asked.pipe(onward);
  });
  new WebSocketServer({ server: listener }).on('connection', (client, { headers }) => {
    const server = new WebSocket(`${site.url.replace('http', 'ws')}/api/v1/socket`, {
      headers: { Authorization: headers.authorization },
    });
    const carry = (from: WebSocket, to: WebSocket) => {
      from.on('error', () => undefined).on('close', () => to.terminate());
      from.on('message', (data: Buffer) => {
        if (to.readyState !== WebSocket.OPEN || from.readyState !== WebSocket.OPEN) return;
        const fate = fateOf(JSON.parse(data.toString()) as Frame);
        if (fate === 'pass') to.send(data.toString());
        if (fate === 'cut') client.terminate();
      });
    };
    carry(client, server);
    carry(server, client);
    client.pause();
    server.on('open', () => client.resume());
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  return { url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}` };
}
