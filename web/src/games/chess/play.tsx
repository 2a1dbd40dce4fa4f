// Chess on any page that plays it: its board, its sides, its moves and its endings.
import { useMemo } from 'preact/hooks';
import type { MatchResult } from '../../shared/api';
import { useMoveEntry } from '../../shared/board/useMoveEntry';
import sidesText from '../../shared/chequered/sides.en.json';
import { geometryOf } from '../../shared/chequered/view';
import { positionAt, replay } from '../../shared/game/line';
import type { Board as PlayedBoard, BoardProps, Play } from '../../shared/game/play';
import { subject, type Who } from '../../shared/messages/players';
import { aboutTheEntry } from '../../shared/table/entryMessage';
import { inPairs } from '../../shared/table/MoveList';
import { facing } from '../../shared/table/SeatRow';
import { Board } from './board/Board';
import { seatOf, sideOf, tableAt } from './board/moveRules';
import { Picture } from './board/Picture';
import { PieceView } from './board/PieceView';
import { Material } from './Material';
import text from './play.en.json';
import { loadRules } from './rules/module';
import { Position, type Line } from './rules/position';
import { layout, type VariantId } from './rules/types';

const sideName = (seat: number) => sidesText.sides[sideOf(seat)];

function useBoard(id: VariantId, props: BoardProps<Line>): PlayedBoard {
  const { line, ply, near, seat, hint } = props;
  const [plies, latest] = [line.moves.length, positionAt(line)];
  const side = seat === null ? null : sideOf(seat);
  const entry = useMoveEntry(tableAt(latest, plies, side), props.onMove);
  const bottom = props.isFlipped ? 1 - near : near;
  const view = { layout, bottom: sideOf(bottom) };
  const hinted = useMemo(() => (hint ? latest.play(hint) : null), [hint]);
  return {
    element: (
      <Board
        position={positionAt(line, ply)}
        lastMove={line.moves[ply - 1]}
        bottom={view.bottom}
        hint={hinted}
        entry={side && ply === plies ? entry : undefined}
        isPending={props.isPending && ply === plies}
      />
    ),
    rows: facing(bottom),
    entering: (turn) => aboutTheEntry(entry, id, geometryOf(view), turn),
    reminder: () => latest.facts.check !== null && text.check,
  };
}

function ending({ winner, reason }: MatchResult, players: { winner: Who }): string | undefined {
  if (reason === 'checkmate') return text.checkmate(subject(players.winner));
  if (winner !== null) return undefined;
  const { stalemate, insufficient_material, move_rule, timeout, abandonment } = text;
  const draws: Partial<Record<string, string>> = {
    ...{ stalemate, insufficient_material, move_rule },
    ...{ timeout, abandonment },
  };
  return draws[reason];
}

export async function loadPlay(id: VariantId): Promise<Play<Line>> {
  const ask = await loadRules(id);
  return {
    replay: ({ start, moves }, known) =>
      replay(known ?? { start: Position.from(ask, start), moves: [] }, moves),
    turn: (line) => seatOf(positionAt(line).turn),

    useBoard: (props) => useBoard(id, props),
    picture: (line, near) => <Picture pieces={positionAt(line).pieces} bottom={sideOf(near)} />,
    sideName,
    sideIcon: (seat) => (
      <span class="piece-icon" role="img" aria-label={sideName(seat)}>
        <PieceView side={sideOf(seat)} kind="king" />
      </span>
    ),
    progress: (seat, line, ply) => (
      <Material side={sideOf(seat)} position={positionAt(line, ply)} />
    ),

    rounds({ start, moves }) {
      const texts = moves.map((move) => move.text);
      return inPairs(texts, start.facts.ply);
    },
    asides: (_line, _whoIs, limitIn) => [
      limitIn !== null && text.drawIn({ moves: Math.ceil(limitIn / 2) }),
    ],
    ending,
  };
}
