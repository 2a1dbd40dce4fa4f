// The bare board, and the names of its squares.
import type { Cell } from '../board/geometry';
import { cornerOf, geometryOf, type Layout, type View } from './view';

export function squaresPath(squares: Iterable<Cell>, view: View): string {
  const corners = [...squares].map((square) => cornerOf(square, view));
  return corners.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
}

const isDark = (cell: Cell, { pattern, size }: Layout) =>
  pattern === 'mirrored' || (cell + Math.floor(cell / size)) % 2 === 1;

export function Squares({ view }: { view: View }) {
  const { names, pattern } = view.layout;
  const dark = [...names.keys()].filter((cell) => isDark(cell, view.layout));
  if (pattern !== 'all_squares') return <path class="board-dark" d={squaresPath(dark, view)} />;
  // A Turkish board is plain; a faint chequer and a grid help the eye along a king's line.
  return (
    <>
      <path class="board-grid" d={squaresPath(names.keys(), view)} />
      <path class="board-shade" d={squaresPath(dark, view)} />
    </>
  );
}

/** Text is laid out a hundred times larger than squares, as browsers refuse tiny font sizes. */
function Label({ x, y, text, kind }: { x: number; y: number; text?: string; kind: string }) {
  return (
    <text class={kind} x={x * 100} y={y * 100}>
      {text}
    </text>
  );
}

function numbers(view: View) {
  return [...view.layout.names].map(([square, name]) => {
    const { x, y } = cornerOf(square, view);
    return <Label key={square} kind="label-on-dark" x={x + 0.04} y={y + 0.22} text={name} />;
  });
}

function coordinates(view: View) {
  const { names, size, pattern } = view.layout;
  const { rows } = geometryOf(view);
  const isPlain = pattern === 'all_squares';
  const kindAt = (square: Cell, isThere: boolean) =>
    isThere && !isPlain && isDark(square, view.layout) ? 'label-on-dark' : 'label-on-light';
  const ranks = rows.map(([first = 0], y) => {
    const kind = kindAt(first, cornerOf(first, view).x === 0);
    return <Label key={y} kind={kind} x={0.04} y={y + 0.22} text={names.get(first)?.slice(1)} />;
  });
  const files = rows.slice(rows[0]?.length === size ? -1 : -2).flatMap((row) =>
    row.map((square) => {
      const { x, y } = cornerOf(square, view);
      const [kind, text] = [kindAt(square, y === size - 1), names.get(square)?.[0]];
      return <Label key={text} kind={kind} x={x + 0.84} y={size - 0.06} text={text} />;
    }),
  );
  return [...ranks, ...files];
}

function centred(view: View, toneOf: (square: Cell) => string) {
  return [...view.layout.names].map(([square, name]) => {
    const { x, y } = cornerOf(square, view);
    const kind = `label-centred label-on-${toneOf(square)}`;
    return <Label key={square} kind={kind} x={x + 0.5} y={y + 0.57} text={name} />;
  });
}

interface LabelsProps {
  view: View;
  /** Given for a diagram: each name is then written large, over whatever is on its square. */
  toneOf?: (square: Cell) => 'dark' | 'light';
}

export function Labels({ view, toneOf }: LabelsProps) {
  const { size, numbered } = view.layout;
  const inCorners = numbered ? numbers : coordinates;
  return (
    <svg class="board-layer board-labels" viewBox={`0 0 ${size * 100} ${size * 100}`}>
      {toneOf ? centred(view, toneOf) : inCorners(view)}
    </svg>
  );
}
