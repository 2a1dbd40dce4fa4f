// The service worker. It answers from the caches that fillCaches.ts fills, and knows no build. So a new
// one can take over at any moment, and no page ever has to reload for it.
import { isKeptOnDemand, lastKnown, shell, siteCache } from './caches';
import { open, show, type Notifier } from './notifications';

// TypeScript's library for workers can't be used beside the one for pages.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends LastingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
interface PushEvent extends LastingEvent {
  data: { json(): unknown };
}
interface ClickEvent extends LastingEvent {
  notification: Notification;
}
declare const self: Notifier & {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate', listener: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
  addEventListener(type: 'push', listener: (event: PushEvent) => void): void;
  addEventListener(type: 'notificationclick', listener: (event: ClickEvent) => void): void;
};

/** A link that is up but carries nothing, as on a train, is given this long. */
const patienceMs = 3000;

const kept = (address: string) => caches.match(address, { ignoreVary: true });

async function serverFirst(answer: Promise<Response>, spareAddress: string): Promise<Response> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, patienceMs, null));
  const response = await Promise.race([answer, late]).catch(() => null);
  // A proxy answers 502 and up for a server that is down.
  if (response && response.status < 502) return response;
  return (await kept(spareAddress)) ?? answer;
}

function refreshed(event: FetchEvent, path: string): Promise<Response> {
  const answer = fetch(event.request);
  const store = async (response: Response) => {
    const copy = response.clone();
    if (copy.ok) await (await caches.open(siteCache)).put(path, copy);
  };
  event.waitUntil(answer.then(store).catch(() => undefined));
  return answer;
}

/** An earlier version has the same name but for its hash. */
async function dropOtherVersions(path: string): Promise<void> {
  const site = await caches.open(siteCache);
  const name = path.slice(0, path.indexOf('-') + 1);
  const ending = path.slice(path.lastIndexOf('.'));
  for (const request of await site.keys()) {
    const other = new URL(request.url).pathname;
    if (other !== path && other.startsWith(name) && other.endsWith(ending)) {
      await site.delete(request);
    }
  }
}

async function keptOnDemand(event: FetchEvent, path: string): Promise<Response> {
  const known = await kept(path);
  if (known) return known;
  const response = await refreshed(event, path);
  if (response.ok) event.waitUntil(dropOtherVersions(path));
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('push', (event) => event.waitUntil(show(self, event.data.json())));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(open(self, event.notification)),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== 'GET') return;
  if (path.startsWith('/assets/') && isKeptOnDemand(path)) {
    event.respondWith(keptOnDemand(event, path));
  } else if (path.startsWith('/assets/')) {
    event.respondWith(kept(path).then((response) => response ?? fetch(request)));
  } else if (lastKnown.includes(path)) {
    event.respondWith(serverFirst(refreshed(event, path), path));
  } else if (request.mode === 'navigate' && !/^\/(api\/|pictures\/|healthz|metrics)/.test(path)) {
    event.respondWith(serverFirst(fetch(request), shell));
  }
});
