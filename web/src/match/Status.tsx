// Two lines beside the board that leave no doubt: whose turn it is, and what else matters most.
import type { ComponentChildren } from 'preact';
import type { MatchEvent } from '../api';
import type { MoveEntry } from '../board/entry';
import { matchText as text } from '../messages/match';
import { Seconds } from './Seconds';
import { nameAt, timerOf, whoIs, type Sitting } from './sitting';
import { Glance } from './Glance';
import { aboutTheEntry, lookingBack, StatusPanel, type Message } from './StatusPanel';
import { useLasting } from './timing';
import type { Review } from './useReview';

interface StatusProps {
  sitting: Sitting;
  entry: MoveEntry;
  review: Review;
  lastEvent: MatchEvent | null;
  isUnsure: boolean;
  isPending: boolean;
  refusal: string | null;
}

function withTimer(sitting: Sitting, kind: 'abandonment' | 'first_move' | 'resume') {
  const timer = timerOf(sitting.snapshot, kind);
  if (!timer) return null;
  const absent = sitting.seat === null ? nameAt(sitting.snapshot, timer.seat ?? 0) : null;
  const leads = {
    abandonment: text.left(absent),
    first_move: text.firstMove,
    resume: text.resumesIn,
  };
  return (
    <>
      {leads[kind]} <Seconds timer={timer} />
    </>
  );
}

/** All that is worth knowing beside the turn, the most pressing first. */
function asides({ sitting, entry, lastEvent }: StatusProps): ComponentChildren[] {
  const { draw_offer, draw_in } = sitting.snapshot;
  const isOwnAbsence = timerOf(sitting.snapshot, 'abandonment')?.seat === sitting.seat;
  const notable = [
    !isOwnAbsence && withTimer(sitting, 'abandonment'),
    withTimer(sitting, 'first_move'),
    draw_offer !== null && text.offersDraw(whoIs(sitting, draw_offer)),
    lastEvent?.kind === 'draw_declined' && text.drawDeclined,
    draw_in !== null && text.drawIn(draw_in),
  ].filter(Boolean);
  return notable.length === 0 && entry.forced.length > 0 ? [text.mustCapture] : notable;
}

function aboutTheTurn(props: StatusProps): Message {
  const { sitting, entry } = props;
  const { snapshot } = sitting;
  const detail = asides(props).map((aside, index) => (
    <span key={index} class="status-aside">
      {aside}
    </span>
  ));
  if (snapshot.phase === 'ready_check') return { headline: text.gettingReady };
  if (snapshot.phase === 'countdown') return { headline: text.starting, detail };
  if (entry.isTurn) return { tone: 'turn', headline: text.yourTurn, detail };
  const mover = sitting.seat === null ? snapshot.turn : 1 - sitting.seat;
  return { headline: text.toMove(nameAt(snapshot, mover)), detail };
}

function messageFor(props: StatusProps, isSlow: boolean): Message {
  const { sitting, review, refusal } = props;
  if (props.isUnsure) {
    const detail = props.isPending ? text.moveKept : text.outOfStepDetail;
    return { tone: 'warning', headline: text.outOfStep, detail };
  }
  if (!review.isLatest) return lookingBack(review, aboutTheTurn(props));
  if (isSlow) return { tone: 'warning', headline: text.sending };
  const pause = withTimer(sitting, 'resume');
  const otherwise: Message = pause
    ? { tone: 'warning', headline: text.paused, detail: pause }
    : aboutTheTurn(props);
  const entering = aboutTheEntry(props.entry, sitting.variant, aboutTheTurn(props));
  return entering ?? (refusal ? { tone: 'warning', detail: refusal } : otherwise);
}

export function Status(props: StatusProps) {
  const message = messageFor(props, useLasting(props.isPending));
  const glance = message.tone !== 'warning' && <Glance snapshot={props.sitting.snapshot} />;
  return <StatusPanel {...message} control={message.control ?? glance} />;
}
