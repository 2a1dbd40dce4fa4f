// This browser's subscription to Web Push. The server ties it to the session, so it is given again
// after each sign-in, for as long as this device wants it.
import { signal } from '@preact/signals';
import { ApiError, type Sent } from '../../shared/api';
import { slow } from '../../shared/api/slow';
import { player } from '../../shared/session';
import { fieldsOf } from '../../shared/storage/fields';
import { remembered } from '../../shared/ui';
import text from './slow.en.json';

/** `unavailable` also while that is not known. */
export const subscription = signal<'unavailable' | 'off' | 'on'>('unavailable');

/** By player, since several may share a device. */
const wishes = remembered('notify', fieldsOf, 'all tabs');

/** Undefined until this player has been asked here. */
export const isWanted = () => wishes.value[player.value?.id ?? ''];

export function noteWish(isOn: boolean): void {
  wishes.value = { ...wishes.value, [player.value?.id ?? '']: isOn };
}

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

let checking: Promise<void> | undefined;

/** Asks the player for nothing. */
export const checkSubscription = () =>
  (checking ??= check().finally(() => (checking = undefined)));

async function check(): Promise<void> {
  if (!isSupported()) return;
  const { key, endpoint } = await slow.push();
  const isAllowed = Notification.permission === 'granted';
  if (key) subscription.value = endpoint && isAllowed ? 'on' : 'off';
  if (isAllowed && isWanted()) await subscribe();
}

/** Call within a press, since only then may a browser ask for permission. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new ApiError('forbidden', text.notify.blocked);
  }
  await subscribe();
  noteWish(true);
}

export async function turnOff(): Promise<void> {
  noteWish(false);
  await slow.unsubscribe();
  subscription.value = 'off';
}
