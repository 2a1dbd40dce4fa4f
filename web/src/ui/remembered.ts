import { signal, type Signal } from '@preact/signals';

/**
 * A signal that this device remembers. `revive` checks what was stored, which may come from
 * another version of the site, and is given `undefined` when there is nothing.
 * With `all tabs` it also follows what other tabs store, so that none undoes another's work.
 */
export function remembered<Value>(
  key: string,
  revive: (stored: unknown) => Value,
  reach: 'this tab' | 'all tabs' = 'this tab',
): Signal<Value> {
  const storageKey = `crownhead.${key}`;
  let heard: Value | undefined;
  const value = signal(revive(read(storageKey)));
  value.subscribe((latest) => {
    if (latest !== heard) write(storageKey, latest);
    heard = undefined;
  });
  // Pages are also drawn while building, where there are no tabs.
  if (reach === 'all tabs' && 'addEventListener' in globalThis) {
    addEventListener('storage', (event) => {
      if (event.key === storageKey) value.value = heard = revive(read(storageKey));
    });
  }
  return value;
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden: the value then lasts as long as the tab.
  }
}
