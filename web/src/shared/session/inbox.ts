// What waits for the player: unread letters, and challenges to answer.
import { signal, type ReadonlySignal } from '@preact/signals';
import { connection, type Pushes } from '../api';

type Inbox = Omit<Pushes['inbox'], 'type'>;

const empty: Inbox = { unread: 0, challenges: [] };
const current = signal(empty);

export const inbox: ReadonlySignal<Inbox> = current;

export function followInbox(): void {
  connection.on('welcome', () => (current.value = empty));
  connection.on('inbox', (push) => (current.value = push));
}
