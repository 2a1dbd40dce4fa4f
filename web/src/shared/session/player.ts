// Who is using this tab. The socket's `welcome` is the truth; the page can't read the cookie.
import { signal, type ReadonlySignal } from '@preact/signals';
import { connection, http, type Player } from '../api';
import { fieldsOf } from '../storage/fields';
import { remembered } from '../ui/remembered';

const current = signal<Player | null | undefined>(undefined);
let otherTabs: BroadcastChannel | undefined;
let becomingGuest: Promise<void> | undefined;

/** Null for a visitor who has not played yet, and undefined until the server has said. */
export const player: ReadonlySignal<Player | null | undefined> = current;

/** Who used this browser last, for what is done while the server can't say. */
export const lastPlayer = remembered<Pick<Player, 'id' | 'guest'> | null>(
  'last-player',
  (stored) => {
    const { id, guest } = fieldsOf(stored);
    return typeof id === 'number' ? { id, guest: guest === true } : null;
  },
  'all tabs',
);

function notePlayer(me: Player | null | undefined): void {
  const last = lastPlayer.peek();
  if (me === undefined || (me?.id === last?.id && me?.guest === last?.guest)) return;
  lastPlayer.value = me && { id: me.id, guest: me.guest };
}

export function followPlayer(): void {
  current.subscribe(notePlayer);
  connection.on('welcome', (push) => (current.value = push.player));
  connection.on('player', (push) => (current.value = push.player));
  // Asking renews the cookie, which a browser would otherwise drop while it is still in use.
  const stop = connection.on('welcome', (push) => {
    stop();
    if (push.player) http.session().catch(() => undefined);
  });
  otherTabs = new BroadcastChannel('crownhead.player');
  otherTabs.onmessage = () => connection.open();
}

/** Call when the cookie has changed: a socket keeps the identity that it was opened with. */
export function switchPlayer(next: Player | null): void {
  current.value = next;
  connection.open();
  otherTabs?.postMessage(null);
}

/** Call before an act of play: makes a visitor a guest, and waits for the socket. */
export async function ensurePlayer(): Promise<void> {
  if (current.peek() === undefined) await connection.whenOpen();
  if (!current.peek()) {
    becomingGuest ??= becomeGuest().finally(() => (becomingGuest = undefined));
    await becomingGuest;
  }
  await connection.whenOpen();
}

async function becomeGuest(): Promise<void> {
  // Another tab may have got a cookie while this one slept, and a new guest would replace it.
  const known = (await http.session()).player;
  switchPlayer(known ?? (await http.createGuest()).player);
}
