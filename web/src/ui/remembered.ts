import { signal, type Signal } from '@preact/signals';

/**
 * A signal that this device remembers. `revive` checks what was stored, which may come from
 * another version of the site, and is given `undefined` when there is nothing.
 */
export function remembered<Value>(key: string, revive: (stored: unknown) => Value): Signal<Value> {
  const storageKey = `crownhead.${key}`;
  const value = signal(revive(read(storageKey)));
  value.subscribe((latest) => write(storageKey, latest));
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
