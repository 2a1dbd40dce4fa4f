// Results that the server has not confirmed yet. This much is in the first download.
import type { GameId } from '../../shared/api';
import { remembered } from '../../shared/ui';

/** `account` is null for a visitor or a guest, who hands it on by signing up or in. */
export type Unsent = { account: number | null } & (
  { id: string; solved: boolean } | { game: GameId; score: number }
);

export const outbox = remembered<Unsent[]>(
  'puzzle-outbox',
  (stored) =>
    Array.isArray(stored) ? (stored.filter((one) => one instanceof Object) as Unsent[]) : [],
  'all tabs',
);
