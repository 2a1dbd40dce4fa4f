// Whose games the explorer counts. The browser remembers it.
import type { Named } from '../../shared/api';
import { remembered } from '../../shared/ui';

export const sources = ['library', 'site', 'player'] as const;

export interface Choice {
  source: (typeof sources)[number];
  player: Named | null;
  side: 'first' | 'second' | 'either';
}

function revive(stored: unknown): Choice {
  const { source, player, side } = (stored ?? {}) as Record<string, unknown>;
  const { id, name } = (player ?? {}) as Record<string, unknown>;
  return {
    source: sources.find((one) => one === source) ?? 'library',
    player: typeof id === 'number' && typeof name === 'string' ? { id, name } : null,
    side: side === 'first' || side === 'second' ? side : 'either',
  };
}

export const choice = remembered('explorer', revive);

/** Null while there is a player still to choose. */
export function queryFor({ source, player, side }: Choice) {
  if (source !== 'player') return { source };
  return player && { player: player.id, side: side === 'either' ? undefined : side };
}
