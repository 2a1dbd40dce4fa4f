// The opening explorer: the moves that were played in a position, and how they scored.

interface Props {
  game: string;
  fen: string;
  /** Gets the move in the game's own spelling. */
  onPlay: (move: string) => void;
}

export function Explorer({ game, fen }: Props) {
  return <section class="explorer" data-game={game} data-fen={fen} />;
}
