// The player's slow matches, the most urgent first, and their searches for more.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { connection, type SlowGames } from '../api';

const none: SlowGames = { matches: [], seeks: [] };
const current = signal(none);

export const slowGames: ReadonlySignal<SlowGames> = current;

/** Those in which it is the player's turn. */
export const turns = computed(() => current.value.matches.filter(({ my_turn }) => my_turn));

export function followSlowGames(): void {
  // A new socket tells of them only if there are any, and then before its first heartbeat.
  let isStale = false;
  let owner: number | undefined;
  const settle = (games: SlowGames) => {
    isStale = false;
    current.value = games;
    if ('setAppBadge' in navigator) navigator.setAppBadge(turns.peek().length).catch(() => null);
  };
  connection.on('welcome', ({ player }) => {
    if (owner !== undefined && player?.id !== owner) settle(none);
    owner = player?.id;
    isStale = true;
  });
  connection.on('heartbeat', () => isStale && settle(none));
  connection.on('slow', settle);
}
