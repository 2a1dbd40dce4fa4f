// Which of a player's matches are meant, as the page's address holds it.
import { findGame } from '../../games';
import type { Values } from '../../shared/api';

export type Filters = Omit<Values<'/players/{id}/results'>, 'id'>;

export const outcomes = ['win', 'draw', 'loss'] as const;
export const sides = ['first', 'second'] as const;
export const earliestDay = '1970-01-01';

function dayIn(typed = ''): string | undefined {
  const day = new Date(`${typed}T00:00Z`).toJSON() as string | null;
  return typed >= earliestDay && day?.slice(0, 10) === typed ? typed : undefined;
}

/** What makes no sense is left out. */
export function filtersIn(query: Partial<Record<string, string>>): Filters {
  return {
    game: findGame(query.game)?.id,
    opponent: /^[1-9]\d{0,14}$/.test(query.opponent ?? '') ? Number(query.opponent) : undefined,
    result: outcomes.find((one) => one === query.result),
    side: sides.find((one) => one === query.side),
    from: dayIn(query.from),
    to: dayIn(query.to),
  };
}

export const isFiltered = (filters: Filters) => Object.values(filters).some(Boolean);
