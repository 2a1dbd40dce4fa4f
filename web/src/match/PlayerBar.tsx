// One player of a match beside the board, with their rating and whether they are there.
import type { ComponentChildren } from 'preact';
import { connection, type RatingChange } from '../api';
import { addresses } from '../app/addresses';
import { formatChange, formatRating } from '../messages/format';
import { matchText } from '../messages/match';
import { isRatedGame } from '../session';
import { classes } from '../ui';
import { Clock } from './Clock';
import { timeLeft } from './clocks';
import { isOver } from './events';
import { SeatBar } from './SeatBar';
import { nameAt, type Sitting } from './sitting';

/** The difference between the two numbers as they are shown, so that the sum looks right. */
export function Change({ change }: { change: RatingChange }) {
  const points = Math.round(change.after) - Math.round(change.before);
  return (
    <span class={classes('change figures', points > 0 && 'good', points < 0 && 'bad')}>
      {formatChange(points)}
    </span>
  );
}

interface PlayerBarProps {
  sitting: Sitting;
  seat: number;
  place?: 'top' | 'bottom';
  /** How the player is doing on the board. */
  children: ComponentChildren;
}

export function PlayerBar({ sitting, seat, place, children }: PlayerBarProps) {
  const { snapshot, game } = sitting;
  const sitter = snapshot.seats[seat];
  if (!sitter) return null;
  const change = sitter.rating_changes?.[snapshot.game];
  const rating = isRatedGame(snapshot.game) ? (change?.after ?? sitter.rating) : null;
  const name = <bdi>{nameAt(snapshot, seat)}</bdi>;
  // A slip of the thumb must not lead a player away from a running clock.
  const profile = sitting.seat === null || isOver(snapshot) ? sitter.id : null;
  const isOwn = seat === sitting.seat;
  const isAway = !sitter.connected && !sitter.withdrawn && !isOver(snapshot);
  const clock = (
    <Clock
      label={matchText.clockOf(nameAt(snapshot, seat))}
      isOwn={isOwn}
      read={() => timeLeft(snapshot, seat, connection.serverNow())}
      isRunning={snapshot.running === seat}
      hasTurn={snapshot.phase === 'playing' && snapshot.turn === seat}
    />
  );

  return (
    <SeatBar
      {...{ place, isOwn, clock }}
      isOut={Boolean(sitter.withdrawn)}
      icon={game.sideIcon(seat)}
      name={profile === null ? name : <a href={addresses.profile(profile)}>{name}</a>}
    >
      {rating !== null && <span>{formatRating(rating, sitter.provisional)}</span>}
      {change && <Change change={change} />}
      {snapshot.phase === 'ready_check' && sitter.ready && (
        <span class="good">{matchText.isReady}</span>
      )}
      {isAway && <span class="bad">{matchText.away}</span>}
      {children}
    </SeatBar>
  );
}
