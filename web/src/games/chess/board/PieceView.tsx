// The six pieces, on a square of 100 units. Each is a filled outline on a base, and a few lines.
import './pieces.css';
import type { Piece } from '../rules/types';
import { usualShape } from './usualShapes';

/** It fills whatever square box it is put in. */
export function PieceView({ side, kind }: Piece) {
  const { body, over, lines } = usualShape(kind);
  return (
    <svg
      class={`piece-body chess-piece chess-${side} chess-${kind}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <path d={body} />
      <path d={over} />
      <path class="chess-lines" d={side === 'black' ? `${lines}M33 75h34` : lines} />
    </svg>
  );
}
