// Whoever plays one side at draughts: their piece, and what they have captured.
import { PieceView } from './board/PieceView';
import playText from './play.en.json';
import { positionAt } from '../../shared/game/line';
import type { Line } from './rules/position';
import { opponentOf, takenBy, type Piece, type Side } from './rules/types';
import sidesText from '../../shared/chequered/sides.en.json';

function capturesBy(side: Side, line: Line, ply: number): Piece[] {
  return line.moves.slice(0, ply).flatMap((move, index) => {
    const { pieces } = positionAt(line, index);
    return move.side === side ? takenBy(move).flatMap((square) => pieces.get(square) ?? []) : [];
  });
}

export function Captured({ by, line, ply }: { by: Side; line: Line; ply: number }) {
  const [side, pieces] = [opponentOf(by), capturesBy(by, line, ply)];
  return (['man', 'king'] as const).map((kind) => {
    const taken = pieces.filter((piece) => piece.kind === kind).length;
    if (taken === 0) return null;
    return (
      <span
        key={kind}
        class="captured"
        role="img"
        aria-label={playText.captured[kind]({ pieces: taken })}
      >
        <span class="piece-icon">
          <PieceView side={side} kind={kind} />
        </span>
        {taken}
      </span>
    );
  });
}

export function SideIcon({ side }: { side: Side }) {
  return (
    <span class="piece-icon" role="img" aria-label={sidesText.sides[side]}>
      <PieceView side={side} kind="man" />
    </span>
  );
}
