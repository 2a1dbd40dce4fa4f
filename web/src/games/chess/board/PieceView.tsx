// The six pieces, on a square of 100 units. Each is a filled outline on a base, and a few lines.
import './pieces.css';
import type { Kind, Piece } from '../rules/types';

const base = 'M23 87h54v-5q0-7-7-7H30q-7 0-7 7z';
const ball = (x: number, y: number) => `M${x} ${y - 5}a5 5 0 0 0 0 10 5 5 0 0 0 0-10z`;

const shapes: Record<Kind, { body: string; lines: string; top?: string }> = {
  pawn: {
    body: 'M50 19a12 12 0 0 0-7 22q-8 2-8 9h8c0 11-4 19-11 25h36c-7-6-11-14-11-25h8q0-7-8-9a12 12 0 0 0-7-22z',
    lines: 'M44 50h12',
  },
  knight: {
    body: 'M31 75c0-12 12-16 17-27-5 3-10 3-14 6l-5 6c-5 1-12-3-12-8 5-7 9-13 12-20l7-7 1-12 9 8 4-8 4 9c17 3 22 23 18 53z',
    lines: 'M35 37l2-3M55 30c8 6 11 20 10 38',
  },
  bishop: {
    body: 'M50 19c-11 8-19 18-19 29 0 7 4 12 9 15l-6 12h32l-6-12c5-3 9-8 9-15 0-11-8-21-19-29z',
    lines: 'M57 33 47 47M42 63h16',
    top: ball(50, 15),
  },
  rook: {
    body: 'M27 17h11v8h7v-8h10v8h7v-8h11v18l-9 7 2 25 5 8H29l5-8 2-25-9-7z',
    lines: 'M31 35h38M39 42h22M37 67h26',
  },
  queen: {
    body: 'M31 75l1-9-16-34 19 18-3-28 12 25 6-30 6 30 12-25-3 28 19-18-16 34 1 9z',
    lines: 'M35 66h30',
    top: ball(15, 30) + ball(31, 20) + ball(50, 15) + ball(69, 20) + ball(85, 30),
  },
  king: {
    body: 'M47 7h6v6h6v6h-6v10q6 2 6 10c9-10 25-6 25 5 0 9-9 14-16 22l1 9H31l1-9c-7-8-16-13-16-22 0-11 16-15 25-5q0-8 6-10V19h-6v-6h6z',
    lines: 'M35 66h30M42 42q7 10 8 24 1-14 8-24',
  },
};

/** It fills whatever square box it is put in. */
export function PieceView({ side, kind }: Piece) {
  const { body, lines, top = '' } = shapes[kind];
  return (
    <svg class={`piece-body chess-piece chess-${side}`} viewBox="0 0 100 100" aria-hidden="true">
      <path d={body} />
      <path d={base + top} />
      <path class="chess-lines" d={side === 'black' ? `${lines}M33 75h34` : lines} />
    </svg>
  );
}
