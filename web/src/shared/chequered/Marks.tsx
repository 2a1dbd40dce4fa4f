// What is drawn on the squares, in an SVG whose unit is a square.
import type { Cell } from '../board/geometry';
import { squaresPath } from './Squares';
import { centreOf, type View } from './view';

interface MarkProps {
  kind: string;
  squares: readonly Cell[];
  view: View;
}

export function Tint({ kind, squares, view }: MarkProps) {
  return squares.length > 0 ? <path class={kind} d={squaresPath(squares, view)} /> : null;
}

export function Trail({ kind, squares, view }: MarkProps) {
  const points = squares.map((square) => centreOf(square, view)).map(({ x, y }) => `${x},${y}`);
  return <polyline class={`mark-trail ${kind}`} points={points.join(' ')} />;
}

export function Discs({ kind, squares, view, radius }: MarkProps & { radius: number }) {
  return squares.map((square) => {
    const { x, y } = centreOf(square, view);
    const name = view.layout.names.get(square);
    return <circle key={square} class={kind} data-name={name} cx={x} cy={y} r={radius} />;
  });
}
