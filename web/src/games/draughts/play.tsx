// Draughts on any page that plays it: its board, its sides, its moves and its endings.
import { useMemo } from 'preact/hooks';
import { useMoveEntry } from '../../shared/board/useMoveEntry';
import type { Board as PlayedBoard, BoardProps, Play } from '../../shared/game/play';
import { subject } from '../../shared/messages/players';
import { aboutTheEntry } from '../../shared/table/entryMessage';
import { inPairs } from '../../shared/table/MoveList';
import { facing } from '../../shared/table/SeatRow';
import { Board } from './board/Board';
import { BoardView } from './board/BoardView';
import { geometryOf } from '../../shared/chequered/view';
import { tableAt } from './board/moveRules';
import playText from './play.en.json';
import { positionAt, replay } from '../../shared/game/line';
import type { Line } from './rules/position';
import { loadVariant } from './rules/load';
import type { Variant } from './rules/variant';
import { Captured, SideIcon } from './sides';
import sidesText from '../../shared/chequered/sides.en.json';

function useBoard(variant: Variant, props: BoardProps<Line>): PlayedBoard {
  const { line, ply, near, seat, hint } = props;
  const plies = line.moves.length;
  const side = seat === null ? null : variant.sideOf(seat);
  const entry = useMoveEntry(tableAt(positionAt(line), plies, side), props.onMove);
  const bottom = props.isFlipped ? 1 - near : near;
  const view = { layout: variant.layout, bottom: variant.sideOf(bottom) };
  const hinted = useMemo(() => (hint ? positionAt(line).play(hint) : null), [hint]);
  return {
    element: (
      <Board
        position={positionAt(line, ply)}
        lastMove={line.moves[ply - 1]}
        bottom={view.bottom}
        hint={hinted}
        entry={side && ply === plies ? entry : undefined}
        pending={props.isPending && ply === plies}
      />
    ),
    rows: facing(bottom),
    entering: (turn) => aboutTheEntry(entry, variant.id, geometryOf(view), turn),
    reminder: () => entry.forced.length > 0 && playText.mustCapture,
  };
}

export async function loadPlay(id: string): Promise<Play<Line>> {
  const variant = await loadVariant(id);
  const { layout, first, sideOf, noMoveWins, withHouseRules } = variant;
  return {
    replay: ({ start, moves, options }, known) =>
      replay(known ?? { start: withHouseRules(options).position(start), moves: [] }, moves),
    turn: (line) => (positionAt(line).turn === first ? 0 : 1),

    useBoard: (props) => useBoard(variant, props),
    picture: (line, near) => (
      <BoardView layout={layout} bottom={sideOf(near)} pieces={positionAt(line).pieces} />
    ),
    sideName: (seat) => sidesText.sides[sideOf(seat)],
    sideIcon: (seat) => <SideIcon side={sideOf(seat)} />,
    progress: (seat, line, ply) => <Captured by={sideOf(seat)} line={line} ply={ply} />,

    rounds({ start, moves }) {
      const texts = moves.map(({ text }) => text);
      return inPairs(texts, Number(start.turn !== first));
    },
    asides: (_line, _whoIs, limitIn) => [limitIn !== null && playText.drawIn({ turns: limitIn })],
    ending({ reason }, { winner, loser }) {
      if (reason === 'crowned') return playText.crowned(subject(winner));
      return reason === 'no_moves'
        ? playText.noMoves(subject(noMoveWins ? winner : loser))
        : undefined;
    },
  };
}
