import { useEffect } from 'preact/hooks';
import { isSlow } from '../../shared/messages/terms';
import { awaitedGame } from '../../shared/session';
import { keepScreenOn } from '../../shared/ui/keepScreenOn';
import { goesOn, type Tournament } from './api';

/** Keeps a player ready for their next game, which a phone that locked itself would forfeit. */
export function useStandingBy(tournament: Tournament | undefined): void {
  const isDue =
    tournament?.me?.status === 'active' && goesOn(tournament) && !isSlow(tournament.clock);
  const game = isDue ? tournament.game : null;
  useEffect(() => {
    awaitedGame.value = game;
    return game ? keepScreenOn() : undefined;
  }, [game]);
}
