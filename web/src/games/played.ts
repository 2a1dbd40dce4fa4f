// The games that were last played on this device, the latest first.
import { remembered } from '../shared/ui/remembered';

const mostKept = 6;

export const lastPlayed = remembered(
  'last-played',
  (stored) => (Array.isArray(stored) ? stored.map(String) : []),
  'all tabs',
);

export function notePlayed(game: string): void {
  lastPlayed.value = [...new Set([game, ...lastPlayed.peek()])].slice(0, mostKept);
}
