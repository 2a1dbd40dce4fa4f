// Draws a board and its pieces, and animates the step from one picture to the next. It takes no
// input, so it also serves as a thumbnail or a diagram.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { classes } from '../../../shared/ui/classes';
import { takenBy, type Piece, type Square } from '../rules/types';
import { animate } from './animation';
import { Frame } from '../../../shared/chequered/Frame';
import { useReuse } from '../../../shared/board/useReuse';
import { centreOf, transformTo, type View } from '../../../shared/chequered/view';
import { LastMove } from './Marks';
import { motionBetween, piecesShown, type Motion, type Scene } from './motion';
import { PieceView } from './PieceView';
import { Labels } from '../../../shared/chequered/Squares';

interface BoardViewProps extends Scene, View {
  labels?: 'none' | 'corners' | 'centres';
  /** The server has not confirmed the last move yet. */
  pending?: boolean;
  /** More SVG under the pieces, with a square as its unit. */
  marks?: ComponentChildren;
  /** Told of each motion. True means that the piece was carried by hand and need not travel. */
  onMotion?: (motion: Motion) => boolean;
}

function useMotion(scene: Scene): Motion | null {
  const last = useRef({ scene, motion: null as Motion | null });
  const motion = motionBetween(last.current.scene, scene);
  last.current = { scene, motion: motion === 'none' ? last.current.motion : motion };
  return last.current.motion;
}

export function BoardView(props: BoardViewProps) {
  const { layout, bottom, pieces, lastMove, entered, labels = 'none' } = props;
  const view = useMemo(() => ({ layout, bottom }), [layout, bottom]);
  const element = useRef<HTMLDivElement>(null);
  const motion = useMotion({ pieces, lastMove, entered });
  useLayoutEffect(() => {
    if (!motion || !element.current) return;
    animate(element.current, motion, view, props.onMotion?.(motion) ?? false);
  }, [motion]);

  const place = (square: Square) => ({ transform: transformTo(centreOf(square, view)) });
  const jumped = entered ? takenBy(entered) : [];
  const arrived = motion?.path.at(-1);
  const isPlain = layout.pattern === 'all_squares';
  const toneOf = (square: Square) =>
    (pieces.get(square)?.side ?? (isPlain ? 'white' : 'black')) === 'white' ? 'light' : 'dark';
  const reuse = useReuse([view]);
  const standing = ([square, piece]: [Square, Piece]) => {
    const state = square === arrived ? 'piece-arrived' : jumped.includes(square) && 'piece-jumped';
    return reuse([square, piece.side, piece.kind, state].join(), () => (
      <div
        key={`${square}${piece.side}`}
        class={classes('piece', state)}
        data-piece={square}
        data-name={layout.names.get(square)}
        style={place(square)}
      >
        <PieceView {...piece} />
      </div>
    ));
  };

  const marks = (
    <>
      {lastMove && <LastMove move={lastMove} view={view} />}
      {props.marks}
    </>
  );
  return (
    <Frame
      {...{ view, element, marks }}
      hasLabels={labels === 'corners'}
      isPending={props.pending}
    >
      {motion?.casualties.map(({ square, piece }) => (
        <div key={square} class="piece piece-gone" data-casualty={square} style={place(square)}>
          <PieceView {...piece} />
        </div>
      ))}
      {[...piecesShown(props)].map(standing)}
      {labels === 'centres' && <Labels view={view} toneOf={toneOf} />}
    </Frame>
  );
}
