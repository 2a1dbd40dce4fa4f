// One player beside the board: side, name, rating, what they have captured, and their clock.
import type { RatingChange } from '../api';
import { addresses } from '../app/addresses';
import { PieceView } from '../board/PieceView';
import { boardText } from '../messages/board';
import { formatChange, formatRating } from '../messages/format';
import { matchText } from '../messages/match';
import { positionAt, type Line } from '../rules/line';
import { opponentOf, takenBy, type Piece, type Side } from '../rules/types';
import { classes } from '../ui';
import { Clock } from './Clock';
import { isOver } from './events';
import './players.css';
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

function capturesBy(side: Side, line: Line, ply: number): Piece[] {
  return line.moves.slice(0, ply).flatMap((move, index) => {
    const { pieces } = positionAt(line, index);
    return move.side === side ? takenBy(move).flatMap((square) => pieces.get(square) ?? []) : [];
  });
}

function Captured({ side, pieces }: { side: Side; pieces: Piece[] }) {
  return (['man', 'king'] as const).map((kind) => {
    const taken = pieces.filter((piece) => piece.kind === kind).length;
    if (taken === 0) return null;
    return (
      <span key={kind} class="captured" role="img" aria-label={matchText.captured(taken, kind)}>
        <span class="piece-icon">
          <PieceView side={side} kind={kind} />
        </span>
        {taken}
      </span>
    );
  });
}

interface PlayerBarProps {
  sitting: Sitting;
  seat: number;
  place: 'top' | 'bottom';
  line: Line;
  ply: number;
}

export function PlayerBar({ sitting, seat, place, line, ply }: PlayerBarProps) {
  const { snapshot, variant } = sitting;
  const sitter = snapshot.seats[seat];
  if (!sitter) return null;
  const side = variant.sideOf(seat);
  const change = sitter.rating_changes?.[snapshot.game];
  const rating = change?.after ?? sitter.rating;
  const name = <bdi>{nameAt(snapshot, seat)}</bdi>;
  // A slip of the thumb must not lead a player away from a running clock.
  const profile = sitting.seat === null || isOver(snapshot) ? sitter.id : null;

  return (
    <div class={classes('player', `player-${place}`, seat === sitting.seat && 'player-own')}>
      <span class="piece-icon" role="img" aria-label={boardText.sides[side]}>
        <PieceView side={side} kind="man" />
      </span>
      <div class="player-name truncate">
        {profile === null ? name : <a href={addresses.profile(profile)}>{name}</a>}
      </div>
      <div class="player-facts figures">
        {rating !== null && <span>{formatRating(rating, sitter.provisional)}</span>}
        {change && <Change change={change} />}
        <Captured side={opponentOf(side)} pieces={capturesBy(side, line, ply)} />
        {snapshot.phase === 'ready_check' && sitter.ready && (
          <span class="good">{matchText.isReady}</span>
        )}
        {!sitter.connected && !isOver(snapshot) && <span class="bad">{matchText.away}</span>}
      </div>
      <Clock sitting={sitting} seat={seat} />
    </div>
  );
}
