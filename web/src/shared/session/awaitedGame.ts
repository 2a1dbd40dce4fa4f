import { signal } from '@preact/signals';

/** The game of a tournament that is about to pair the player, whose code is worth fetching now. */
export const awaitedGame = signal<string | null>(null);
