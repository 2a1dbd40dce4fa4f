// Whoever plays one side, beside the board: their name, what they have captured, and their clock.
import type { ComponentChildren } from 'preact';
import { PieceView } from '../board/PieceView';
import { boardText } from '../messages/board';
import { matchText } from '../messages/match';
import { positionAt, type Line } from '../rules/line';
import { opponentOf, takenBy, type Piece, type Side } from '../rules/types';
import { classes } from '../ui';
import './players.css';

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

interface SideBarProps {
  side: Side;
  place: 'top' | 'bottom';
  isOwn: boolean;
  line: Line;
  ply: number;
  name: ComponentChildren;
  /** Under the name, before the captures. */
  children?: ComponentChildren;
  clock: ComponentChildren;
}

export function SideBar({ side, place, isOwn, line, ply, name, children, clock }: SideBarProps) {
  return (
    <div class={classes('player', `player-${place}`, isOwn && 'player-own')}>
      <span class="piece-icon" role="img" aria-label={boardText.sides[side]}>
        <PieceView side={side} kind="man" />
      </span>
      <div class="player-name truncate">{name}</div>
      <div class="player-facts figures">
        {children}
        <Captured side={opponentOf(side)} pieces={capturesBy(side, line, ply)} />
      </div>
      {clock}
    </div>
  );
}
