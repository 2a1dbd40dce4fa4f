// How the match ended and what comes next. It lies beside the board, so the last position shows.
import { choose } from '../../games';
import type { Reason, MatchEvent, MatchResult } from '../../shared/api';
import { formatRating } from '../../shared/messages/format';
import { reasonInWords, subject } from '../../shared/messages/players';
import playersText from '../../shared/messages/players.en.json';
import { isSlow } from '../../shared/messages/terms';
import uiText from '../../shared/messages/ui.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { startSeek } from '../../shared/session/seek';
import { ResultPanel } from '../../shared/table/ResultPanel';
import tableText from '../../shared/table/table.en.json';
import { useSecondsUntil } from '../../shared/table/timing';
import { Button, Coins, RatingMove, LinkButton } from '../../shared/ui';
import { ArenaPause } from '../tournaments';
import { ActionButton } from './ActionButton';
import { may, timerOf, verdictOf, whoIs, type MatchContext } from './context';
import text from './match.en.json';
import { Seconds } from './Seconds';

function reasonFor(context: MatchContext, result: MatchResult): string {
  const { seats, cancelled_by } = context.snapshot;
  const seated = seats.filter(({ rating }) => rating !== null).length;
  if (seated < seats.length && result.reason === 'aborted') {
    if (cancelled_by !== null) return playersText.withdrawn;
    return seated > 1 ? text.neverFilled : text.lapsed;
  }
  const who = (seat: number | null) => (seat === null ? undefined : whoIs(context, seat));
  // Of those who didn't win, the last to go.
  const last = seats.findIndex(({ withdrawn }, seat) => seat !== result.winner && !withdrawn);
  const [winner = null, loser] = [result.winner, result.winner === null ? cancelled_by : last].map(
    who,
  );
  const own = context.play.ending(result, { winner, loser: loser ?? null });
  return own ?? reasonInWords(result.reason, loser);
}

/** At a larger table "You lost" doesn't say who won. */
function winnerFor(context: MatchContext, { winner }: MatchResult): string | false {
  const isLoser = context.seat !== null && winner !== null && winner !== context.seat;
  return (
    isLoser &&
    context.snapshot.seats.length > 2 &&
    uiText.sentence({ words: playersText.won(subject(whoIs(context, winner))) })
  );
}

/** For a player who has left a match that goes on. */
export function OwnWithdrawal({ reason }: { reason: Reason }) {
  return (
    <ResultPanel
      verdict={text.youAreOut}
      reason={`${reasonInWords(reason, null)} ${text.othersPlayOn}`}
    >
      <LinkButton href="/">{tableText.newGame}</LinkButton>
    </ResultPanel>
  );
}

function NewGame({
  context: { snapshot, seat },
  isMain,
}: {
  context: MatchContext;
  isMain: boolean;
}) {
  const variant = isMain ? 'primary' : 'secondary';
  const wasLetDown = snapshot.result?.reason === 'not_ready';
  const isWilling = seat !== null && (!wasLetDown || snapshot.seats[seat]?.ready);
  if (snapshot.listed && isWilling && snapshot.result?.reason !== 'no_funds') {
    return (
      <Button variant={variant} onClick={() => startSeek(snapshot)}>
        {wasLetDown ? text.newSearch : tableText.newGame}
      </Button>
    );
  }
  return (
    <LinkButton variant={variant} href="/">
      {tableText.newGame}
    </LinkButton>
  );
}

/** The players of a slow match are seldom there together, so a challenge stands in for a rematch. */
function LateRematch({ context: { snapshot, seat } }: { context: MatchContext }) {
  const { game, clock, phase, seats, options } = snapshot;
  const opponent = seat === null ? null : seats[1 - seat]?.id;
  if (!opponent || !isSlow(clock) || phase !== 'finished') return null;
  return (
    <LinkButton
      href={addresses.challenge(opponent, options)}
      onClick={() => choose({ game, clock })}
    >
      {text.rematch}
    </LinkButton>
  );
}

function NextSteps({ context, isOpen }: { context: MatchContext; isOpen: boolean }) {
  const { snapshot } = context;
  const timer = timerOf(snapshot, 'rematch');
  if (snapshot.tournament) {
    return (
      <>
        <LinkButton
          variant="primary"
          href={addresses.tournament(snapshot.tournament)}
          aria-label={text.toTournament}
        >
          {text.tournament}
        </LinkButton>
        {context.seat !== null && <ArenaPause id={snapshot.tournament} />}
      </>
    );
  }
  if (snapshot.rematch) {
    return <LinkButton href={addresses.match(snapshot.rematch)}>{text.toRematch}</LinkButton>;
  }
  if (!isOpen || !timer) {
    return (
      <>
        <LateRematch context={context} />
        <NewGame context={context} isMain />
      </>
    );
  }

  const [canAsk, canDecline] = [may(context, 'rematch'), may(context, 'decline_rematch')];
  return (
    <>
      {canAsk ? (
        <ActionButton key="ask" context={context} action="rematch" variant="primary">
          {canDecline ? text.acceptRematch : text.rematch} <Seconds timer={timer} />
        </ActionButton>
      ) : (
        <ActionButton context={context} action="decline_rematch">
          {text.cancelRematch} <Seconds timer={timer} />
        </ActionButton>
      )}
      {canAsk && canDecline ? (
        <ActionButton context={context} action="decline_rematch">
          {text.decline}
        </ActionButton>
      ) : (
        <NewGame context={context} isMain={false} />
      )}
    </>
  );
}

interface ResultProps {
  context: MatchContext;
  result: MatchResult;
  lastEvent: MatchEvent | null;
  /** Why the player's last move is not on the board. */
  refusal: string | null;
}

export function Result({ context, result, lastEvent, refusal }: ResultProps) {
  const { snapshot, seat, game } = context;
  const own = seat === null ? undefined : snapshot.seats[seat];
  const change = own?.rating_changes?.[snapshot.game];
  const secondsLeft = useSecondsUntil(timerOf(snapshot, 'rematch')?.deadline);
  const isOpen = secondsLeft > 0 && (may(context, 'rematch') || may(context, 'decline_rematch'));
  const isAsked = isOpen && snapshot.seats.some((other) => other !== own && other.wants_rematch);
  const wasDeclined = own && lastEvent?.kind === 'rematch_declined' && lastEvent.seat !== seat;
  const news = isAsked ? text.rematchOffered : wasDeclined && text.noRematch;

  const analysis = game.analysisOf?.(snapshot.id, seat ?? 0);
  // The engine knows no house rules.
  const mayReview = !snapshot.options?.length;
  const gains = (
    <>
      {change && (
        <p>
          {formatRating(change.after)} <RatingMove change={change} />
        </p>
      )}
      {own?.coin_change ? <Coins amount={own.coin_change} signed /> : null}
    </>
  );

  return (
    <ResultPanel
      verdict={verdictOf(context)}
      reason={[winnerFor(context, result), reasonFor(context, result), refusal]
        .filter(Boolean)
        .join(' ')}
      news={news}
      gains={gains}
    >
      <NextSteps context={context} isOpen={isOpen} />
      {analysis && !isAsked && snapshot.moves.length > 0 && (
        <LinkButton href={mayReview ? addresses.reviewAt(analysis) : analysis}>
          {mayReview ? tableText.review : text.analyseShort}
        </LinkButton>
      )}
    </ResultPanel>
  );
}
