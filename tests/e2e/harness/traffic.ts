// All that clients say and hear, announced to whoever wants to check it.
import { EventEmitter } from 'node:events';

export interface Exchange {
  method: string;
  url: URL;
  sent: string | null;
  status: number;
  contentType: string;
  received: string;
}

export const traffic = new EventEmitter<{
  exchange: [Exchange];
  sent: [socket: object, text: string];
  received: [socket: object, frame: object];
}>();

export async function fetchAloud(url: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, init);
  traffic.emit('exchange', {
    method: init.method ?? 'GET',
    url: new URL(url),
    sent: typeof init.body === 'string' ? init.body : null,
    status: response.status,
    contentType: response.headers.get('content-type') ?? '',
    received: await response.clone().text(),
  });
  return response;
}
