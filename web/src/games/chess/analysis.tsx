// Chess on the analysis board.
import type { Cell } from '../../shared/board/geometry';
import type { Arranged, Switch, Variant } from '../../shared/game/analysis';
import text from './analysis.en.json';
import { Board } from './board/Board';
import { tableAt } from './board/moveRules';
import { Picture } from './board/Picture';
import { PieceView } from './board/PieceView';
import { nameOfPiece, squareInWords } from './board/words';
import { credit, newEngine, newReviewer } from './engine';
import { wordRefusal } from './rules/errors';
import { loadRules, type Ask } from './rules/module';
import { Position } from './rules/position';
import {
  kinds,
  layout,
  lettersOf,
  piecesIn,
  type Piece,
  type Pieces,
  type VariantId,
} from './rules/types';

const engine = {
  start: newEngine,
  reviewer: newReviewer(),
  scoreMeaning: text.scoreMeaning,
  clearLead: 200,
  credit,
};

/** One for each side of a king: the rook that has the right, or else the outermost that could. */
function switchesOf(pieces: Pieces, couldCastle: Cell[], castling: Cell[]): Switch[] {
  const kings = [...pieces].filter(([, { kind }]) => kind === 'king').reverse();
  return kings.flatMap(([king, { side }]) => {
    const rooks = couldCastle.filter((rook) => pieces.get(rook)?.side === side);
    const wings = {
      short: rooks.filter((rook) => rook > king).reverse(),
      long: rooks.filter((rook) => rook < king),
    };
    return (['short', 'long'] as const).flatMap((wing) => {
      const id = wings[wing].find((rook) => castling.includes(rook)) ?? wings[wing][0];
      if (id === undefined) return [];
      return { id, label: text.castling[side][wing], isOn: castling.includes(id) };
    });
  });
}

function arranged(ask: Ask, typed: string): Arranged {
  const { fen, turn, couldCastle, castling, fault } = ask('arrangement', typed);
  const pieces = piecesIn(fen);
  return { fen, turn, pieces, fault, switches: switchesOf(pieces, couldCastle, castling) };
}

export async function loadAnalysis(id: VariantId): Promise<Variant<Position>> {
  const ask = await loadRules(id);
  const drawnStart = {
    draw: () => ask('draw', '', String(Math.floor(Math.random() * 2 ** 30))),
    isOne: (fen: string) => /^\w{8}\/p{8}\/8\/8\/8\/8\/P{8}\/\w{8} w /.test(fen),
  };
  return {
    ...{ id, layout, tableAt, kinds, nameOfPiece, squareInWords, engine, wordRefusal },
    first: 'white',
    startFen: Position.from(ask).fen,
    drawnStart: id === 'chess960' ? drawnStart : undefined,
    position: (fen) => Position.from(ask, fen),
    plyOf: ({ facts }) => facts.ply,
    board: (props) => <Board {...props} />,
    endOf: ({ journeys }) => journeys[0]?.to,

    arranged: (fen) => arranged(ask, fen),
    fenOf({ pieces, turn, switches }) {
      const rooks = switches.flatMap((right) => (right.isOn ? right.id : []));
      return ask('fen', '', [lettersOf(pieces as Pieces), turn, ...rooks].join(' '));
    },
    picture: (pieces: Pieces, bottom) => <Picture {...{ pieces, bottom }} hasLabels />,
    drawPiece: (piece: Piece) => <PieceView {...piece} />,

    ending({ winner, reason }) {
      const draws: Partial<Record<string, string>> = text.draws;
      return winner ? text.checkmate({ winner }) : (draws[reason] ?? '');
    },
  };
}
