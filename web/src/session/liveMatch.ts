// The match or open challenge that the player is in.
import { signal, type ReadonlySignal } from '@preact/signals';
import { connection, type MatchEvent } from '../api';
import { player } from './player';

const current = signal<string | null>(null);

export const liveMatch: ReadonlySignal<string | null> = current;

export function followLiveMatch(): void {
  connection.on('welcome', ({ match }) => (current.value = match));
  connection.on('paired', ({ match }) => (current.value = match));
  connection.on('event', (event) => {
    if (current.peek() === event.match && setsFree(event)) current.value = null;
  });
}

function setsFree(event: MatchEvent): boolean {
  if (event.phase === 'finished' || event.phase === 'cancelled') return true;
  if (event.kind !== 'withdrew' && event.kind !== 'unseated') return false;
  return !event.seats.some(({ id, withdrawn }) => id === player.peek()?.id && !withdrawn);
}

/** The server announces a match, but not a challenge: those who sit down learn of it from the answer. */
export function noteChallenge(match: string): void {
  current.value = match;
}
