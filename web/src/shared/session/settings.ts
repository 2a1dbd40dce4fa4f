// The settings in force. They can change only with a restart, so each later socket fetches them.
import { signal, type ReadonlySignal } from '@preact/signals';
import { connection, http, type Settings } from '../api';

const current = signal<Settings | undefined>(undefined);

/** Undefined until loaded. */
export const settings: ReadonlySignal<Settings | undefined> = current;

export function followSettings(): void {
  const load = () => {
    http.settings().then(
      (loaded) => {
        connection.heartbeatMs = loaded.socket.heartbeat_ms;
        current.value = loaded;
      },
      () => undefined,
    );
  };
  load();
  // A first socket that opens at the first attempt has reached the server that was just asked.
  let isFresh = true;
  connection.state.subscribe((state) => {
    if (state === 'reconnecting') isFresh = false;
  });
  connection.on('welcome', () => {
    if (!isFresh) load();
    isFresh = false;
  });
  connection.on('heartbeat', () => {
    if (!current.peek()) load();
  });
}
