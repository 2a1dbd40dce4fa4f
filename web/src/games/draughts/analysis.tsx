// Draughts on the analysis board.
import type { Variant as Analysed } from '../../shared/game/analysis';
import text from './analysis.en.json';
import { Board } from './board/Board';
import { BoardView } from './board/BoardView';
import { tableAt } from './board/moveRules';
import { PieceView } from './board/PieceView';
import { squareInWords } from './board/squareInWords';
import { Engine, ReviewEngine } from './engine';
import { wordRefusal } from './rules/errors';
import { loadVariant } from './rules/load';
import type { Position } from './rules/position';
import { endOf, type Piece, type Pieces } from './rules/types';

const kinds = ['man', 'king'];

const engine = {
  start: () => new Engine(),
  reviewer: new ReviewEngine(),
  scoreMeaning: text.scoreMeaning,
  clearLead: 100,
};

export async function loadAnalysis(game: string): Promise<Analysed<Position>> {
  const { id, layout, first, startFen, position, fenOf } = await loadVariant(game);
  return {
    ...{ id, layout, first, startFen, position, tableAt, endOf, kinds, engine, wordRefusal },
    plyOf: ({ turn }) => (turn === first ? 0 : 1),
    board: (props) => <Board key={id} {...props} />,

    arranged(typed) {
      const { fen, turn, pieces } = position(typed);
      return { fen, turn, pieces, switches: [], fault: null };
    },
    fenOf: ({ turn, pieces }) => fenOf(turn, pieces as Pieces),
    picture: (pieces: Pieces, bottom) => (
      <BoardView {...{ layout, bottom, pieces }} labels="corners" />
    ),
    drawPiece: (piece: Piece) => <PieceView {...piece} />,
    nameOfPiece: ({ side, kind }: Piece) => text.pieces[side][kind],
    squareInWords,

    ending({ winner, reason }) {
      const words = reason === 'no_moves' ? text.noMoves : text.moveRule;
      return words({ winner: winner ?? 'nobody' });
    },
  };
}
