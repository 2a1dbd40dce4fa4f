// The seconds that are left of one of the server's timers.
import type { MatchTimer } from '../../shared/api';
import { formatTimeLeft } from '../../shared/messages/format';
import { useSecondsUntil } from '../../shared/table/timing';
import matchText from './match.en.json';

const mostSeconds = 300;

export function Seconds({ timer }: { timer: MatchTimer }) {
  const seconds = useSecondsUntil(timer.deadline);
  return (
    <span class="seconds figures" role="timer" aria-live="off">
      {seconds > mostSeconds
        ? formatTimeLeft(seconds * 1000)
        : matchText.seconds({ seconds: String(seconds) })}
    </span>
  );
}
