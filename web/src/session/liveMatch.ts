// The match or open challenge that the player is in, from any of their tabs or devices.
import { signal, type ReadonlySignal } from '@preact/signals';
import { connection, type MatchEvent } from '../api';
import { player } from './player';

const current = signal<string | null>(null);

export const liveMatch: ReadonlySignal<string | null> = current;

export function followLiveMatch(): void {
  connection.on('welcome', ({ match }) => (current.value = match));
  connection.on('paired', ({ match }) => (current.value = match));
  connection.on('event', follow);
}

function follow(event: MatchEvent): void {
  if (event.phase === 'finished' || event.phase === 'cancelled') {
    if (current.peek() === event.match) current.value = null;
  } else if (event.kind === 'created' || event.kind === 'seated') {
    const me = player.peek();
    if (me && event.seats.some(({ id }) => id === me.id)) current.value = event.match;
  }
}
