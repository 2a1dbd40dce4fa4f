// What is said beside the star on the device: whose turn it is, or how the game ended.
import { aboutBeingStuck } from '../../computer/GameStatus';
import { ResultPanel } from '../../match/ResultPanel';
import { lookingBack, StatusPanel, type Message } from '../../match/StatusPanel';
import type { Review } from '../../match/useReview';
import { chineseText as text } from '../../messages/chinese';
import { computerText } from '../../messages/computer';
import { matchText, type Who } from '../../messages/match';
import { starText } from '../../messages/star';
import type { StarEntry } from '../../star/entry';
import { Button } from '../../ui';
import { aboutTheStarEntry, starAsides } from '../Table';
import type { StarGame } from './game';
import type { StarEnding, StarState } from './state';
import { clearGame, startGame } from './storage';

function whoIs({ position, seat: own }: StarState, seat: number): Who {
  return seat === own ? null : starText.colours[position.colourOf(seat)];
}

export function verdictOf(state: StarState): string | null {
  if (!state.ending) return null;
  if (state.score === 'lost') return matchText.lost;
  const { winner } = state.ending;
  return winner === null ? matchText.drawn : matchText.won(whoIs(state, winner));
}

function reasonFor(state: StarState, { winner, reason }: StarEnding): string {
  const who = whoIs(state, state.sheet.resigned ?? winner ?? 0);
  const isWonAtLimit = reason === 'move_rule' && winner !== null;
  return isWonAtLimit ? matchText.nearestAtLimit(who) : matchText.reasons[reason](who);
}

export function StarResult({ state, ending }: { state: StarState; ending: StarEnding }) {
  return (
    <ResultPanel verdict={verdictOf(state) ?? ''} reason={reasonFor(state, ending)}>
      <Button variant="primary" onClick={() => startGame(state.sheet.setup)}>
        {computerText.again}
      </Button>
      <Button onClick={clearGame}>{matchText.newGame}</Button>
    </ResultPanel>
  );
}

function aboutTheTurn(game: StarGame): Message {
  const [state, hint] = [game.state.value, game.hint.value];
  const who = whoIs(state, state.position.facts.turn);
  if (state.position.facts.mustPass) return { headline: who ? text.passes(who) : text.youPass };
  const gone = state.sheet.withdrawals.filter(({ ply }) => ply === state.plies).at(-1);
  const detail = [
    hint && hint !== 'coming' && computerText.hintIs(hint.text),
    gone && matchText.reasons.resignation(whoIs(state, gone.seat)),
    ...starAsides(state.line, (seat) => whoIs(state, seat)),
  ].find(Boolean);
  if (who && state.mover === 'computer') return { headline: text.thinking(who), detail };
  return { tone: 'turn', headline: who ? matchText.toMove(who) : matchText.yourTurn, detail };
}

interface StarStatusProps {
  game: StarGame;
  entry: StarEntry;
  review: Review;
}

function messageFor({ game, entry, review }: StarStatusProps): Message {
  if (game.isStuck.value) return aboutBeingStuck(() => game.resume());
  const turn = aboutTheTurn(game);
  return review.isLatest ? (aboutTheStarEntry(entry, turn) ?? turn) : lookingBack(review, turn);
}

export function StarStatus(props: StarStatusProps) {
  return <StatusPanel {...messageFor(props)} />;
}
