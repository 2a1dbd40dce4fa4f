// One player's clock.
import { useEffect, useRef } from 'preact/hooks';
import { connection } from '../api';
import { playSound } from '../board/sounds';
import { matchText } from '../messages/match';
import { classes } from '../ui';
import { formatClock, timeLeft, untilNextReading } from './clocks';
import { nameAt, type Sitting } from './sitting';
import { useRedrawAfter } from './timing';

const lowMs = 15_000;

export function Clock({ sitting, seat }: { sitting: Sitting; seat: number }) {
  const { snapshot } = sitting;
  const left = timeLeft(snapshot, seat, connection.serverNow());
  const isRunning = snapshot.running === seat;
  const isLow = left < lowMs;
  useRedrawAfter(isRunning && left > 0 ? untilNextReading(left) : null);

  const wasLow = useRef(isLow);
  useEffect(() => {
    if (isLow && !wasLow.current && isRunning && seat === sitting.seat) playSound('lowTime');
    wasLow.current = isLow;
  }, [isLow]);

  const hasTurn = snapshot.phase === 'playing' && snapshot.turn === seat;
  return (
    <div
      class={classes('clock figures', hasTurn && 'clock-turn', isLow && 'clock-low')}
      role="timer"
      aria-label={matchText.clockOf(nameAt(snapshot, seat))}
    >
      {formatClock(left)}
    </div>
  );
}
