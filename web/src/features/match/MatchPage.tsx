// /match/{id}, for players and spectators, in every phase.
import { useRoute } from 'preact-iso';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findGame, notePlayed } from '../../games';
import { connection, realTime } from '../../shared/api';
import type { Follower } from '../../shared/api/follower';
import { useFollower } from '../../shared/api/useFollower';
import { historyOf, useReplay } from '../../shared/game/history';
import { reloadIfOutdated } from '../../shared/loading/build';
import { later } from '../../shared/loading/Later';
import { isSlow } from '../../shared/messages/terms';
import { ownSeatIn, player } from '../../shared/session';
import '../../shared/table/layout.css';
import { useLazy } from '../../shared/loading/lazy';
import { ReopeningNote } from '../challenge';
import { takesPart, type MatchContext } from './context';
import { MatchPlaceholder } from './MatchPlaceholder';
import { MatchView } from './MatchView';
import { moveAhead, MoveSender } from './moveSender';
import { useRematchWithdrawal, useNewsShown } from './useLeaving';

const WaitingRoom = later(async () => (await import('./WaitingRoom')).WaitingRoom);
const SlowMatch = later(async () => (await import('./SlowMatch')).SlowMatch);

/** Signing in or up changes who sits where, and no event says so. */
function useRefreshOnNewIdentity(follower: Follower): void {
  const me = player.value;
  const identity = me === undefined ? undefined : `${me?.id ?? ''} ${me?.name ?? ''}`;
  const known = useRef(identity);
  useEffect(() => {
    if (known.current !== undefined && known.current !== identity) follower.refresh();
    known.current = identity;
  }, [identity]);
}

type LoadedProps = Omit<MatchContext, 'line' | 'plies'> & { follower: Follower };

function LoadedMatch({ follower, ...known }: LoadedProps) {
  const { snapshot, play } = known;
  const [sender] = useState(() => new MoveSender(connection, realTime, follower));
  useEffect(() => sender.start(), [sender]);
  const hasPlayed = known.seat !== null && snapshot.moves.length > 0 && !snapshot.result;
  useEffect(() => {
    if (hasPlayed) notePlayed(snapshot.game);
  }, [hasPlayed]);
  // The move of a player who has left would be taken for the next player's.
  const ahead = takesPart(known) ? moveAhead(snapshot, sender.pending.value) : undefined;
  const shown = useReplay(play, historyOf(snapshot), ahead);
  const context = { ...known, ...shown };
  if (snapshot.phase === 'waiting') return <WaitingRoom context={context} />;
  if (known.seat !== null && isSlow(snapshot.clock))
    return <SlowMatch {...{ known, follower, sender }} />;
  return <MatchView {...{ context, follower, sender }} />;
}

function Match({ id }: { id: string }) {
  const follower = useFollower(id);
  const snapshot = follower.snapshot.value;
  const game = findGame(snapshot?.game);
  const { value: play, failed } = useLazy(game?.play);
  useRefreshOnNewIdentity(follower);
  useRematchWithdrawal(follower);
  useNewsShown(snapshot);
  const isNewerGame = snapshot !== null && !game;
  useEffect(() => {
    if (isNewerGame) void reloadIfOutdated();
  }, [isNewerGame]);

  if (!snapshot || !game || !play || follower.failure.value) {
    return <MatchPlaceholder follower={follower} failed={failed || isNewerGame} />;
  }
  const seat = ownSeatIn(snapshot);
  return (
    <>
      <ReopeningNote snapshot={snapshot} seat={seat} />
      <LoadedMatch {...{ snapshot, seat, game, play, follower }} />
    </>
  );
}

export function MatchPage() {
  const id = useRoute().params.id ?? '';
  return <Match key={id} id={id} />;
}
