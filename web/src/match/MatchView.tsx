// A match of any game from its ready check on: everything that is around the board.
import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { connection, realTime, type Snapshot } from '../api';
import { useAfterMove } from '../board/afterPaint';
import { matchText } from '../messages/match';
import { classes } from '../ui';
import { About } from './About';
import { Actions } from './Actions';
import './console.css';
import { Courier } from './courier';
import { Curtain } from './Curtain';
import type { Follower } from './follower';
import { OwnWithdrawal, Result } from './Result';
import { namesAt, takesPart, type Sitting } from './sitting';
import { Status, type BoardNews } from './Status';
import { useLasting } from './timing';
import { Tools } from './Tools';
import { useAttention } from './useAttention';
import { useReview, type Review } from './useReview';

/** What the page gives to each game's own view of a match. */
export interface MatchProps {
  snapshot: Snapshot;
  follower: Follower;
  seat: number | null;
}

export function useCourier(follower: Follower): Courier {
  const [courier] = useState(() => new Courier(connection, realTime, follower));
  useEffect(() => courier.start(), [courier]);
  return courier;
}

export function isPlaying(sitting: Sitting): boolean {
  return takesPart(sitting) && sitting.snapshot.phase === 'playing';
}

/** A player who is looking back must not miss an opponent's move. */
export function usePlayersReview(sitting: Sitting, plies: number): Review {
  const review = useReview(plies);
  useLayoutEffect(() => {
    if (isPlaying(sitting) && !review.isLatest) review.show(Infinity);
  }, [plies]);
  return review;
}

interface MatchViewProps {
  sitting: Sitting;
  follower: Follower;
  courier: Courier;
  review: Review;
  news: BoardNews;
  /** The board shows a move that the server has yet to confirm. */
  isPending: boolean;
  /** And has for a while. A move that is answered promptly never shows that it was pending. */
  isSlow: boolean;
  flipped: Signal<boolean>;
  top: ComponentChildren;
  board: ComponentChildren;
  bottom: ComponentChildren;
  moves: ComponentChildren;
}

export function MatchView(props: MatchViewProps) {
  const { sitting, follower, review, news, isPending, isSlow } = props;
  const { snapshot, seat } = sitting;
  const isUnsure = useLasting(!follower.inStep.value) && !snapshot.result;
  useAttention(sitting);

  const plies = snapshot.moves.length + Number(isPending);
  const around = useAfterMove(plies, () => ({
    top: props.top,
    bottom: props.bottom,
    actions: <Actions sitting={sitting} />,
    tools: <Tools flipped={props.flipped} />,
    moves: props.moves,
    about: <About sitting={sitting} review={review} />,
  }));

  const withdrawn = snapshot.seats[seat ?? -1]?.withdrawn;
  const latest = {
    sitting,
    refusal: props.courier.refusal.value,
    lastEvent: follower.lastEvent.value,
  };
  const status = withdrawn ? (
    <OwnWithdrawal reason={withdrawn.reason} />
  ) : (
    <Status {...latest} {...{ news, review, isUnsure, isPending, isSlow, plies }} />
  );
  return (
    <div class={classes('match', isUnsure && 'match-unsure')}>
      <h1 class="visually-hidden">{matchText.versus(namesAt(snapshot))}</h1>
      {around.top}
      <div class="stage">
        {props.board}
        <Curtain sitting={sitting} />
      </div>
      {around.bottom}
      <div class="console">
        {snapshot.result ? <Result {...latest} result={snapshot.result} /> : status}
        {takesPart(sitting) && !snapshot.result && around.actions}
        {around.tools}
        {around.moves}
      </div>
      {around.about}
    </div>
  );
}
