// Tic-tac-toe on any page that plays it: its board, its sides, its moves and its endings.
import { useMoveEntry } from '../../shared/board/useMoveEntry';
import type { Board as PlayedBoard, BoardProps, Play } from '../../shared/game/play';
import { load } from '../../shared/loading/lazy';
import { subject } from '../../shared/messages/players';
import { aboutTheEntry } from '../../shared/table/entryMessage';
import { inPairs } from '../../shared/table/MoveList';
import { facing } from '../../shared/table/SeatRow';
import { Board, BoardView, geometry, sideName, tableAt } from './Board';
import { Mark } from './Picture';
import text from './play.en.json';
import { tictactoeRules, type Line } from './rules';

function useBoard(props: BoardProps<Line>): PlayedBoard {
  const { line, ply, near, seat, hint } = props;
  const entry = useMoveEntry(tableAt(line, line.moves.length, seat), props.onMove);
  const isLatest = ply === line.moves.length;
  return {
    element: (
      <Board
        {...{ line, ply, hint }}
        entry={seat !== null && isLatest ? entry : undefined}
        isPending={props.isPending && isLatest}
      />
    ),
    // The board has no near side, so flipping it only changes the players' places.
    rows: facing(props.isFlipped ? 1 - near : near),
    entering: (turn) => aboutTheEntry(entry, 'tictactoe', geometry, turn),
  };
}

export async function loadPlay(): Promise<Play<Line>> {
  const { replay } = await load(tictactoeRules);
  return {
    replay,
    turn: (line) => line.at().turn,

    useBoard,
    picture: (line) => <BoardView line={line} ply={line.moves.length} />,
    sideName,
    sideIcon: (seat) => (
      <svg class="piece-icon" viewBox="5 5 90 90" role="img" aria-label={sideName(seat)}>
        <circle cx={50} cy={50} r={45} fill="#f0dcb8" />
        <Mark seat={seat} />
      </svg>
    ),

    rounds: (line) => inPairs(line.moves, line.at(0).turn),
    ending({ reason }, { winner }) {
      if (reason === 'line') return text.line(subject(winner));
      return reason === 'full_board' ? text.fullBoard : undefined;
    },
  };
}
