// A match from its ready check on: the board, and everything around it.
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { connection, realTime } from '../api';
import { Board } from '../board/Board';
import { useMoveEntry } from '../board/useMoveEntry';
import { matchText } from '../messages/match';
import { positionAt } from '../rules/line';
import { useLine } from '../rules/useLine';
import { classes } from '../ui';
import { About } from './About';
import { Actions } from './Actions';
import './console.css';
import { Courier, movesShown } from './courier';
import { Curtain } from './Curtain';
import type { Follower } from './follower';
import { MoveList } from './MoveList';
import { PlayerBar } from './PlayerBar';
import { Result } from './Result';
import { nameAt, type Sitting } from './sitting';
import { Status } from './Status';
import { useLasting } from './timing';
import { Tools } from './Tools';
import { useAttention } from './useAttention';
import { useReview } from './useReview';

/** The moves on the board, the place in them, and the way to add one. */
function usePlay({ snapshot, variant, seat }: Sitting, follower: Follower) {
  const [courier] = useState(() => new Courier(connection, realTime, follower));
  useEffect(() => courier.start(), [courier]);

  const line = useLine(variant, snapshot.start_fen, movesShown(snapshot, courier.pending.value));
  const plies = line.moves.length;
  const side = seat !== null && snapshot.phase === 'playing' ? variant.sideOf(seat) : null;
  const table = { position: positionAt(line, plies), ply: plies, side };
  const entry = useMoveEntry(table, (move) => courier.play(move));

  const review = useReview(plies);
  // A player who is looking back must not miss the opponent's move.
  useLayoutEffect(() => {
    if (side && !review.isLatest) review.show(Infinity);
  }, [plies]);

  const isPending = plies > snapshot.moves.length;
  const canMove = side !== null && review.isLatest;
  return { line, entry, review, isPending, canMove, refusal: courier.refusal.value };
}

export function MatchView({ sitting, follower }: { sitting: Sitting; follower: Follower }) {
  const { snapshot, variant, seat } = sitting;
  const { line, entry, review, isPending, canMove, refusal } = usePlay(sitting, follower);
  const flipped = useSignal(false);
  const isUnsure = useLasting(!follower.inStep.value) && !snapshot.result;
  useAttention(sitting);

  const near = flipped.value ? 1 - (seat ?? 0) : (seat ?? 0);
  const bar = { sitting, line, ply: review.ply };
  const news = { sitting, refusal, lastEvent: follower.lastEvent.value };
  return (
    <div class={classes('match', isUnsure && 'match-unsure')}>
      <h1 class="visually-hidden">
        {matchText.versus([nameAt(snapshot, 0), nameAt(snapshot, 1)])}
      </h1>
      <PlayerBar {...bar} seat={1 - near} place="top" />
      <div class="stage">
        <Board
          position={positionAt(line, review.ply)}
          lastMove={line.moves[review.ply - 1]}
          bottom={variant.sideOf(near)}
          entry={canMove ? entry : undefined}
          pending={isPending && review.isLatest}
        />
        <Curtain sitting={sitting} />
      </div>
      <PlayerBar {...bar} seat={near} place="bottom" />
      <div class="console">
        {snapshot.result ? (
          <Result {...news} result={snapshot.result} />
        ) : (
          <Status {...news} {...{ entry, review, isUnsure, isPending }} />
        )}
        {seat !== null && !snapshot.result && <Actions sitting={sitting} />}
        <Tools flipped={flipped} />
        <MoveList line={line} first={variant.first} review={review} pending={isPending} />
      </div>
      <About sitting={sitting} review={review} />
    </div>
  );
}
