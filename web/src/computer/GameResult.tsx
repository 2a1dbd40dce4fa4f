// How a game against the computer ended, and the way to the next.
import { addresses } from '../app/addresses';
import { ResultPanel } from '../match/ResultPanel';
import { computerText as text } from '../messages/computer';
import { matchText } from '../messages/match';
import { Button, LinkButton } from '../ui';
import { clearGame, startGame } from './device';
import { opponentOf } from '../rules/types';
import type { Score } from './record';
import type { GameState } from './state';

export const verdicts: Record<Score, string> = {
  won: matchText.won(null),
  drawn: matchText.drawn,
  lost: matchText.lost,
};

function analysisOf({ sheet, side }: GameState): string {
  const moves = sheet.moves.map((move) => move.text);
  const names = { [side]: text.you, [opponentOf(side)]: text.name };
  return addresses.analysisOf({ game: sheet.setup.game, fen: sheet.fen, moves, side, ...names });
}

export function GameResult({ state }: { state: GameState }) {
  const { ending, score, position, side, sheet } = state;
  if (!ending || !score) return null;
  // It is the side to move that has no move or no time left.
  const wasPlayer = ending.reason === 'resignation' || position.turn === side;
  const reason = matchText.reasons[ending.reason](wasPlayer ? null : text.theComputer);
  return (
    <ResultPanel verdict={verdicts[score]} reason={reason}>
      <Button variant="primary" onClick={() => startGame(sheet.setup, sheet.fen)}>
        {text.again}
      </Button>
      <Button onClick={clearGame}>{matchText.newGame}</Button>
      {sheet.moves.length > 0 && (
        <LinkButton href={addresses.reviewAt(analysisOf(state))}>{matchText.review}</LinkButton>
      )}
    </ResultPanel>
  );
}
