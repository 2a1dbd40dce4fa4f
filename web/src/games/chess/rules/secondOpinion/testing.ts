// For tests: random games, played by our rules and by chess.js side by side.
import assert from 'node:assert/strict';
import { Chess } from 'chess.js';
import type { Move } from '../position';
import { picker, positionOf } from '../testing';

/** In the order in which the rules rank them. */
function endingBy(peer: Chess): string | undefined {
  if (peer.isCheckmate()) return 'checkmate';
  if (peer.isStalemate()) return 'stalemate';
  if (peer.isInsufficientMaterial()) return 'insufficient_material';
  if (peer.isThreefoldRepetition()) return 'repetition';
  return peer.isDrawByFiftyMoves() ? 'move_rule' : undefined;
}

function playBoth(pick: ReturnType<typeof picker>): { ending: string; plies: number } {
  const [peer, start, moves] = [new Chess(), positionOf(), [] as Move[]];
  // Asking about the whole game at each move would be slow, and only the end is asked so.
  let [position, root, since] = [start, start, 0];
  for (;;) {
    const texts = position.offers.map(({ text }) => text);
    if (moves.length % 16 === 0)
      assert.deepEqual(texts.toSorted(), peer.moves().sort(), position.fen);
    const move = position.play(pick(texts));
    assert.equal(peer.move(move.text, { strict: true }).san, move.text, position.fen);
    moves.push(move);
    position = move.after;
    assert.equal(position.fen, peer.fen());
    if (position.fen.split(' ')[4] === '0') [root, since] = [position, moves.length];

    const ending = endingBy(peer);
    assert.equal(root.standingAfter(moves.slice(since)).outcome?.reason, ending, position.fen);
    if (!ending) continue;
    assert.equal(start.standingAfter(moves).outcome?.reason, ending);
    return { ending, plies: moves.length };
  }
}

/** Throws where they differ. Gives the plies, and the number of games with each ending. */
export function compareWithChessJs(games: number, seed: number): Record<string, number> {
  const pick = picker(seed);
  const counts: Record<string, number> = {};
  for (let game = 0; game < games; game++) {
    const { ending, plies } = playBoth(pick);
    counts[ending] = (counts[ending] ?? 0) + 1;
    counts.plies = (counts.plies ?? 0) + plies;
  }
  return counts;
}
