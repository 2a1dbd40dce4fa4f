// The service worker's part in Web Push: showing what the server sends, and opening its match.
import { addresses } from '../../shared/navigation/addresses';
import text from './push.en.json';

interface News {
  kind: string;
  match: string;
  game: string;
  /** The opponent's. Empty if there is none. */
  name: string;
  /** The slow matches in which it is the player's turn. */
  turns: number;
}

interface Tab {
  url: string;
  focused: boolean;
  focus(): Promise<unknown>;
}

export interface Notifier {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(address: string): Promise<unknown>;
  };
}

async function tabAt({ clients }: Notifier, address: string): Promise<Tab | undefined> {
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.find(({ url }) => new URL(url).pathname === address);
}

/** Safari ends the subscription of a site that shows nothing, so it is always shown. */
export async function show(worker: Notifier, sent: unknown): Promise<void> {
  const { kind, match, game, name, turns } = sent as News;
  const address = addresses.match(match);
  const titles: Partial<Record<string, typeof text.titles.turn>> = text.titles;
  const title = (name && titles[kind]?.({ name })) ?? '';
  const isLooking = (await tabAt(worker, address))?.focused ?? false;
  const options = { body: game, tag: match, renotify: true, data: address, silent: isLooking };
  await worker.registration.showNotification(title || text.other, options);
  if (isLooking) {
    for (const shown of await worker.registration.getNotifications({ tag: match })) shown.close();
  }
  if ('setAppBadge' in navigator) await navigator.setAppBadge(turns);
}

export async function open(worker: Notifier, notification: Notification): Promise<void> {
  const address = String(notification.data);
  notification.close();
  await ((await tabAt(worker, address))?.focus() ?? worker.clients.openWindow(address));
}
