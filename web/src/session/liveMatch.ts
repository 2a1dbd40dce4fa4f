// The match or open challenge that the player is in.
import { signal, type ReadonlySignal } from '@preact/signals';
import { connection } from '../api';

const current = signal<string | null>(null);

export const liveMatch: ReadonlySignal<string | null> = current;

export function followLiveMatch(): void {
  connection.on('welcome', ({ match }) => (current.value = match));
  connection.on('paired', ({ match }) => (current.value = match));
  connection.on('event', ({ match, phase }) => {
    const isOver = phase === 'finished' || phase === 'cancelled';
    if (isOver && current.peek() === match) current.value = null;
  });
}

/** The server announces a match, but not a challenge: its maker learns of it from the answer. */
export function noteChallenge(match: string): void {
  current.value = match;
}
