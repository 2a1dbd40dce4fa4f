// Who waits in which pool.
import { findGame } from '../../games';
import type { LobbyCounts, Terms } from '../../shared/api';
import { isSlow } from '../../shared/messages/terms';
import { player } from '../../shared/session';

export type Pools = LobbyCounts['pools'];

function fits(pool: Terms, terms: Partial<Terms>): boolean {
  return (['game', 'clock', 'stake'] as const).every(
    (key) => (terms[key] ?? pool[key]) === pool[key],
  );
}

export function waitingFor(pools: Pools, terms: Partial<Terms>): number {
  return pools.filter((pool) => fits(pool, terms)).reduce((sum, { waiting }) => sum + waiting, 0);
}

/** The player must not be offered a game against their own seek. */
export function poolsOfOthers(pools: Pools, own: Terms | null): Pools {
  return pools
    .map((pool) => (own && fits(pool, own) ? { ...pool, waiting: pool.waiting - 1 } : pool))
    .filter(({ waiting }) => waiting > 0);
}

export const isAffordable = ({ stake }: Terms) => stake <= (player.value?.coins ?? 0);

/** Someone waits there, for the same game if possible or else a variant, and for no higher stake. */
export function nearbyPool(pools: Pools, own: Terms): Terms | undefined {
  const family = findGame(own.game)?.family;
  const near = pools.filter(
    (pool) =>
      !fits(pool, own) &&
      !isSlow(pool.clock) &&
      findGame(pool.game)?.family === family &&
      pool.stake <= own.stake,
  );
  return near.find(({ game }) => game === own.game) ?? near[0];
}
