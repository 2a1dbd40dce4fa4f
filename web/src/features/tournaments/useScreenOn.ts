import { useEffect } from 'preact/hooks';
import { isSlow } from '../../shared/messages/terms';
import { keepScreenOn } from '../../shared/ui/keepScreenOn';
import { goesOn, type Tournament } from './api';

/** A phone that locked itself between two games would forfeit the next. */
export function useScreenOn(tournament: Tournament | undefined): void {
  const isDue =
    tournament?.me?.status === 'active' && goesOn(tournament) && !isSlow(tournament.clock);
  useEffect(() => (isDue ? keepScreenOn() : undefined), [isDue]);
}
