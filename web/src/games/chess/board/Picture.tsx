// A chessboard and its pieces, standing still. It takes no input and needs no rules.
import type { ComponentChildren, Ref } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cell } from '../../../shared/board/geometry';
import { useReuse } from '../../../shared/board/useReuse';
import { Frame } from '../../../shared/chequered/Frame';
import { centreOf, transformTo, type Side, type View } from '../../../shared/chequered/view';
import { classes } from '../../../shared/ui/classes';
import { layout, nameOf, type Piece, type Pieces } from '../rules/types';
import { PieceView } from './PieceView';

export interface PictureProps {
  pieces: Pieces;
  bottom?: Side;
  hasLabels?: boolean;
  isPending?: boolean;
  /** The piece here is drawn over the others. */
  arrived?: Cell;
  element?: Ref<HTMLDivElement>;
  marks?: ComponentChildren;
  /** Under the pieces. */
  children?: ComponentChildren;
}

export const placed = (square: Cell, view: View) => ({
  transform: transformTo(centreOf(square, view)),
});

export function Picture(props: PictureProps) {
  const { pieces, bottom = 'white', hasLabels = false, arrived, children, ...frame } = props;
  const view = useMemo(() => ({ layout, bottom }), [bottom]);
  const reuse = useReuse([view]);
  const standing = ([square, piece]: [Cell, Piece]) => {
    const key = [square, piece.side, piece.kind].join();
    return reuse(`${key} ${String(square === arrived)}`, () => (
      <div
        key={key}
        class={classes('piece', square === arrived && 'piece-arrived')}
        data-piece={square}
        data-name={nameOf(square)}
        style={placed(square, view)}
      >
        <PieceView {...piece} />
      </div>
    ));
  };
  return (
    <Frame {...frame} {...{ view, hasLabels }}>
      {children}
      {[...pieces].map(standing)}
    </Frame>
  );
}
