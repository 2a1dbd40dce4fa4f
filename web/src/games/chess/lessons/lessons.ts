// The positions and moves of the diagrams. Their words are in guide.en.json.

export interface Lesson {
  fen: string;
  moves: readonly string[];
  /** The first step marks every square that the first move's piece could go to. */
  showsReach?: boolean;
  /** The first step has a crossed-out arrow between these squares. */
  refused?: readonly [string, string];
}

export const lessons = {
  king: { fen: '8/8/4k3/8/2pK4/8/7P/8 w', moves: ['Kxc4'], showsReach: true },
  rook: { fen: '6k1/8/3p4/8/3R2P1/8/8/6K1 w', moves: ['Rxd6'], showsReach: true },
  bishop: { fen: '2k5/6p1/8/8/3B4/8/1P6/7K w', moves: ['Bxg7'], showsReach: true },
  queen: { fen: '7k/8/1r6/8/8/4Q3/8/7K w', moves: ['Qxb6'], showsReach: true },
  knight: { fen: '7k/8/4p3/3p4/2PNP3/2PP4/8/7K w', moves: ['Nxe6'], showsReach: true },
  pawn: { fen: '4k3/3p4/8/8/8/8/4P3/4K3 w', moves: ['e4', 'd5', 'exd5'], showsReach: true },
  check: { fen: '4kb2/8/8/8/8/8/8/1N2K2R b', moves: ['Bb4+', 'Nc3'] },
  mate: { fen: '6k1/5ppp/8/8/8/8/8/R3K3 w', moves: ['Ra8#'] },
  castling: { fen: 'r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq', moves: ['O-O', 'O-O-O'] },
  castlingBarred: { fen: '4k3/8/b7/8/8/8/8/R3K2R w KQ', moves: ['O-O-O'], refused: ['e1', 'g1'] },
  castling960: { fen: 'rk5r/pp4pp/8/8/8/8/PP4PP/RK5R w KQkq', moves: ['O-O', 'O-O-O'] },
  enPassant: { fen: '4k3/3p4/8/4P3/8/8/8/4K3 b', moves: ['d5', 'exd6'] },
  promotion: { fen: '8/4P3/8/8/8/1k6/8/4K3 w', moves: ['e8=Q'] },
  stalemate: { fen: '7k/8/5K2/6Q1/8/8/8/8 w', moves: ['Qg6'] },
  material: { fen: '8/8/4k3/8/3p4/2K5/6B1/8 w', moves: ['Kxd4'] },
  repetition: {
    fen: '6k1/6p1/8/7Q/8/8/qr6/6K1 w',
    moves: ['Qe8+', 'Kh7', 'Qh5+', 'Kg8', 'Qe8+', 'Kh7', 'Qh5+', 'Kg8'],
  },
  fiftyMoves: { fen: '8/8/3k4/7r/8/3K4/R7/8 b - - 99 110', moves: ['Rh3+'] },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof lessons;
