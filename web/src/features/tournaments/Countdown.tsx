import { formatTimeLeft } from '../../shared/messages/format';
import { useSecondsUntil } from '../../shared/table/timing';

/** `to` is on the server's clock. */
export function Countdown({ to }: { to: number }) {
  return (
    <span class="tournament-countdown figures" role="timer">
      {formatTimeLeft(useSecondsUntil(to) * 1000)}
    </span>
  );
}
