// A position with its last move and any check. It animates the move that leads from one position
// to the next, forward or back.
import './board.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../shared/board/geometry';
import { pieceElement, prefersStillness, travelFrames } from '../../../shared/board/travel';
import { Discs, Tint } from '../../../shared/chequered/Marks';
import { centreOf, transformTo, type View } from '../../../shared/chequered/view';
import type { Journey } from '../rules/module';
import type { Move, Position } from '../rules/position';
import { layout } from '../rules/types';
import { Picture, placed, type PictureProps } from './Picture';
import { PieceView } from './PieceView';

export const travelMs = 160;

interface BoardViewProps extends Pick<
  PictureProps,
  'bottom' | 'hasLabels' | 'isPending' | 'marks'
> {
  position: Position;
  lastMove?: Move;
  /** The piece here is not drawn. */
  lifted?: Cell;
  /** Told of a move that is played. True means that a hand carried the piece there already. */
  onPlayed?: (move: Move) => boolean;
}

/** The pieces stand at their ends already, so an animation that is cut short does no harm. */
function travel(board: Element, journeys: readonly Journey[], view: View): void {
  if (prefersStillness()) return;
  for (const { from, to } of journeys) {
    const points = [centreOf(from, view), centreOf(to, view)];
    pieceElement(board, to)?.animate(travelFrames(points, transformTo, null), travelMs);
  }
}

function useTravel({ position, lastMove, onPlayed }: BoardViewProps, view: View) {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef({ position, lastMove });
  useLayoutEffect(() => {
    const [board, before] = [element.current, shown.current];
    shown.current = { position, lastMove };
    if (!board) return;
    if (lastMove?.before.fen === before.position.fen) {
      const wasCarried = onPlayed?.(lastMove) ?? false;
      travel(board, lastMove.journeys.slice(wasCarried ? 1 : 0), view);
      if (wasCarried || prefersStillness()) return;
      const fading = [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }];
      board.querySelector('.piece-gone')?.animate(fading, travelMs);
    } else if (before.lastMove?.before.fen === position.fen) {
      const back = before.lastMove.journeys.map(({ from, to }) => ({ from: to, to: from }));
      travel(board, back, view);
    }
  }, [position.fen]);
  return element;
}

function Casualty({ move: { taken, before }, view }: { move: Move; view: View }) {
  const piece = taken === null ? undefined : before.pieces.get(taken);
  if (taken === null || !piece) return null;
  return (
    <div class="piece piece-gone" style={placed(taken, view)}>
      <PieceView {...piece} />
    </div>
  );
}

export function BoardView(props: BoardViewProps) {
  const { position, lastMove, lifted, bottom = 'white', hasLabels, isPending } = props;
  const view = { layout, bottom };
  const element = useTravel(props, view);
  const [journey] = lastMove?.journeys ?? [];
  const { check } = position.facts;
  // In Chess960 the king may castle without leaving its square.
  const touched = lastMove?.journeys.find(({ from, to }) => from !== to);
  const marks = (
    <>
      <Tint kind="mark-last" squares={touched ? [touched.from, touched.to] : []} view={view} />
      <Discs kind="mark-check" squares={check === null ? [] : [check]} view={view} radius={0.46} />
      {props.marks}
    </>
  );
  const pieces = new Map([...position.pieces].filter(([square]) => square !== lifted));
  return (
    <Picture {...{ pieces, bottom, hasLabels, isPending, element, marks }} arrived={journey?.to}>
      {lastMove && <Casualty move={lastMove} view={view} />}
    </Picture>
  );
}
