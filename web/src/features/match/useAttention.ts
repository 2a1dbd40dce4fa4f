// Keeps a player who looks elsewhere from missing their game: tab title, sounds and a lit screen.
import { useEffect, useRef } from 'preact/hooks';
import type { Phase } from '../../shared/api';
import { isOver } from '../../shared/api/matchEvents';
import { playSound, type Sound } from '../../shared/board/sounds';
import { isSlow } from '../../shared/messages/terms';
import tableText from '../../shared/table/table.en.json';
import { useTitle } from '../../shared/ui';
import { keepScreenOn } from '../../shared/ui/keepScreenOn';
import { may, namesAt, takesPart, verdictOf, versus, type MatchContext } from './context';
import text from './match.en.json';

const phaseSounds: Partial<Record<Phase, Sound>> = {
  playing: 'notice',
  finished: 'end',
  cancelled: 'end',
};

/** A tournament's match has no ready check, so its countdown is the news. */
function isJustPaired(context: MatchContext): boolean {
  const { tournament, phase } = context.snapshot;
  return tournament ? takesPart(context) && phase === 'countdown' : may(context, 'ready');
}

function titleOf(context: MatchContext): string {
  const { snapshot, seat } = context;
  const names = versus(namesAt(snapshot));
  if (seat === null) return names;
  if (isJustPaired(context)) return `● ${text.matchReady}`;
  if (snapshot.phase === 'playing' && snapshot.turn === seat) return `● ${tableText.yourTurn}`;
  return isOver(snapshot) ? `${verdictOf(context)} · ${names}` : names;
}

export function useAttention(context: MatchContext): void {
  const { phase } = context.snapshot;
  const isPlaying =
    takesPart(context) && !isOver(context.snapshot) && !isSlow(context.snapshot.clock);
  const isPaired = isJustPaired(context);
  const isAsked =
    may(context, 'decline_draw') ||
    may(context, 'decline_take_back') ||
    (may(context, 'rematch') && may(context, 'decline_rematch'));
  const heardPhase = useRef(phase);

  useTitle(titleOf(context));
  useEffect(() => (isPlaying ? keepScreenOn() : undefined), [isPlaying]);
  useEffect(() => {
    if (isPaired) playSound('paired');
    if (isAsked) playSound('notice');
  }, [isPaired, isAsked]);
  useEffect(() => {
    const sound = phase !== heardPhase.current && phaseSounds[phase];
    heardPhase.current = phase;
    if (sound) playSound(sound);
  }, [phase]);
}
