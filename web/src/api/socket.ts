// The tab's one connection, on the browser's own sockets, clock and events.
import { Connection, type Link, type LinkEvents } from './connection';
import { realTime } from './time';

function dial(events: LinkEvents): Link {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/v1/socket`);
  socket.onmessage = (message: MessageEvent<string>) => events.received(message.data);
  socket.onclose = () => events.closed();
  return {
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close: () => socket.close(),
  };
}

export const connection = new Connection({ time: realTime, random: Math.random, dial });

export function startConnection(): void {
  connection.open();
  addEventListener('online', () => connection.reconnect());
  addEventListener('offline', () => connection.reconnect());
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') connection.check();
  });
}
