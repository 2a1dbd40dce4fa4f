// How a game against the computer ended, and the way to the next.
import { ResultPanel } from '../match/ResultPanel';
import { computerText as text } from '../messages/computer';
import { matchText } from '../messages/match';
import { Button } from '../ui';
import { clearGame, startGame } from './device';
import type { Score } from './record';
import type { GameState } from './state';

export const verdicts: Record<Score, string> = {
  won: matchText.won(null),
  drawn: matchText.drawn,
  lost: matchText.lost,
};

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
    </ResultPanel>
  );
}
