// The seconds that are left of one of the server's timers.
import type { MatchTimer } from '../api';
import { matchText } from '../messages/match';
import { useSecondsUntil } from './timing';

export function Seconds({ timer }: { timer: MatchTimer }) {
  return (
    <span class="seconds figures" role="timer" aria-live="off">
      {matchText.seconds(useSecondsUntil(timer.deadline))}
    </span>
  );
}
