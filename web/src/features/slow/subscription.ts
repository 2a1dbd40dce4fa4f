// This browser's subscription to Web Push. The server ties it to the session, so it is given again
// after each sign-in, for as long as this device wants it.
import { signal } from '@preact/signals';
import { ApiError, type Sent } from '../../shared/api';
import { slow } from '../../shared/api/slow';
import { remembered } from '../../shared/ui';
import text from './slow.en.json';

/** `unavailable` also while that is not known. */
export const subscription = signal<'unavailable' | 'off' | 'on'>('unavailable');

/** Null until this device has been asked. */
export const isWanted = remembered(
  'notify',
  (stored) => (typeof stored === 'boolean' ? stored : null),
  'all tabs',
);

const isSupported = () => 'PushManager' in globalThis && 'Notification' in globalThis;

export const isBlocked = () => Notification.permission === 'denied';

async function pushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register('/service-worker.js');
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribeInBrowser(key: string): Promise<PushSubscription> {
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return manager.subscribe(options).catch(async () => {
    // One that was made for another key stands in the way.
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
}

async function subscribe(): Promise<void> {
  const { key, endpoint } = await slow.push();
  if (!key) return;
  const made = await subscribeInBrowser(key).catch(() => {
    throw new ApiError('unexpected', text.notify.failed);
  });
  if (made.endpoint !== endpoint) await slow.subscribe(made.toJSON() as Sent<'/me/push', 'put'>);
  subscription.value = 'on';
}

/** Asks the player for nothing. */
export async function checkSubscription(): Promise<void> {
  if (!isSupported()) return;
  const { key, endpoint } = await slow.push();
  const isAllowed = Notification.permission === 'granted';
  if (key) subscription.value = endpoint && isAllowed ? 'on' : 'off';
  if (isAllowed && isWanted.peek()) await subscribe();
}

/** Call within a press, since only then may a browser ask for permission. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new ApiError('forbidden', text.notify.blocked);
  }
  await subscribe();
  isWanted.value = true;
}

export async function turnOff(): Promise<void> {
  isWanted.value = false;
  await slow.unsubscribe();
  subscription.value = 'off';
}
