// /match/{id}, for players and spectators, in every phase.
import { useRoute } from 'preact-iso';
import { useEffect, useRef } from 'preact/hooks';
import { connection, explain, hasCode } from '../api';
import { BoardView } from '../board/BoardView';
import { ChallengePanel } from '../challenge';
import { matchText as text } from '../messages/match';
import { uiText } from '../messages/ui';
import { useRules } from '../rules/load';
import { player } from '../session';
import { EmptyState, ErrorState, LinkButton, useTitle } from '../ui';
import type { Follower } from './follower';
import './layout.css';
import { MatchView } from './MatchView';
import type { Sitting } from './sitting';
import { useFollower } from './useFollower';

function Challenge({ sitting: { snapshot, variant, seat } }: { sitting: Sitting }) {
  const freeSeat = snapshot.seats.findIndex(({ id }) => id === null);
  useTitle(variant.name);
  return (
    <div class="page challenge-page">
      <h1 class="visually-hidden">{variant.name}</h1>
      <ChallengePanel snapshot={snapshot} />
      <BoardView
        layout={variant.layout}
        bottom={variant.sideOf(seat ?? freeSeat)}
        pieces={variant.position(snapshot.start_fen).pieces}
      />
    </div>
  );
}

/** In place of a match that is not here yet, or can't be had. */
function Absent({ follower, isOffline }: { follower: Follower; isOffline: boolean }) {
  const failure = follower.failure.value;
  useTitle(text.title);
  if (hasCode(failure, 'unknown_match', 'bad_command')) {
    return (
      <EmptyState title={text.unknown} detail={text.unknownDetail}>
        <LinkButton variant="primary" href="/">
          {text.toLobby}
        </LinkButton>
      </EmptyState>
    );
  }
  if (failure) return <ErrorState message={explain(failure)} onRetry={() => follower.refresh()} />;
  if (isOffline) return <ErrorState message={uiText.offline} />;
  return (
    <div class="match" role="status">
      <span class="visually-hidden">{uiText.loading}</span>
      <div class="stage stage-empty" />
    </div>
  );
}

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

function Match({ id }: { id: string }) {
  const { rules, failed } = useRules();
  const follower = useFollower(id);
  useRefreshOnNewIdentity(follower);

  const snapshot = follower.snapshot.value;
  if (!snapshot || !rules || follower.failure.value) {
    const isOffline = failed || connection.state.value === 'reconnecting';
    return <Absent follower={follower} isOffline={isOffline} />;
  }
  const place = snapshot.seats.findIndex((sitter) => sitter.id === player.value?.id);
  const sitting = { snapshot, variant: rules(snapshot.game), seat: place < 0 ? null : place };
  if (snapshot.phase === 'waiting') return <Challenge sitting={sitting} />;
  return <MatchView sitting={sitting} follower={follower} />;
}

export function MatchPage() {
  const id = useRoute().params.id ?? '';
  return <Match key={id} id={id} />;
}
