// A search for an opponent: going on, given up, or refused.
import { site } from '../../shared/messages/site';
import { nearbyPool, type Pools } from './pools';
import './searching.css';
import { useEffect, useRef } from 'preact/hooks';
import { findGame, gameName, shortGameName } from '../../games';
import { connection, explain, type Seek, type Terms } from '../../shared/api';
import { formatStopwatch } from '../../shared/messages/format';
import { summaryOf } from '../../shared/messages/terms';
import uiText from '../../shared/messages/ui.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { player, settings } from '../../shared/session';
import text from '../../shared/session/search.en.json';
import { seeker } from '../../shared/session/seek';
import type { SeekState } from '../../shared/session/seeker';
import { Button, EmptyState, LinkButton, passFocus, useServerNow } from '../../shared/ui';
import { keepScreenOn } from '../../shared/ui/keepScreenOn';
import logo from '../../shared/ui/logo.svg';

function backToTerms(click: MouseEvent): void {
  seeker.cancel();
  passFocus(click, '.play-card .button-primary');
}

export function Searching({
  state,
  pools,
}: {
  state: Exclude<SeekState, { kind: 'idle' }>;
  pools: Pools;
}) {
  if (state.kind === 'asking') return <Search terms={state.terms} outage={state.outage} />;
  if (state.kind === 'searching')
    return (
      <Search terms={state.terms} seek={state.seek} nearby={nearbyPool(pools, state.terms)} />
    );
  const detail = state.kind === 'refused' ? explain(state.error) : text.endedDetail[state.kind];
  return (
    <div class="search-over" role="alert">
      <EmptyState
        icon={state.kind === 'gave_up' ? 'clock' : 'alert'}
        title={text.ended[state.kind]}
        detail={detail}
      >
        <div class="row">
          <Button onClick={backToTerms}>{text.change}</Button>
          <Button variant="primary" onClick={() => seeker.start(state.terms)}>
            {text.again}
          </Button>
        </div>
      </EmptyState>
    </div>
  );
}

interface SearchProps {
  terms: Terms;
  seek?: Seek;
  outage?: unknown;
  nearby?: Terms;
}

const ownRating = (game: string) =>
  player.value?.ratings[game]?.rating ?? settings.value?.rating.initial;

function Nearby({ terms }: { terms: Terms }) {
  return (
    <p class="notice search-nearby" role="status">
      {text.nearby({ terms: summaryOf(shortGameName(terms.game), terms) })}
      <Button size="small" onClick={() => seeker.start(terms)}>
        {text.switch}
      </Button>
    </p>
  );
}

function Search({ terms, seek, outage, nearby }: SearchProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(keepScreenOn, []);
  const now = useServerNow();
  const isLinked = !['stalled', 'reconnecting'].includes(connection.state.value);
  return (
    <div class="search" data-testid="search" data-live={isLinked && seek !== undefined}>
      {nearby ? (
        <Nearby terms={nearby} />
      ) : (
        <div class="search-pulse">
          <img src={site.logo ?? logo} alt="" width="56" height="56" />
        </div>
      )}
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {text.title}
        </h2>
        <p class="muted small">{summaryOf(gameName(terms.game), terms)}</p>
      </div>
      <div class="search-progress">
        <p class="search-time figures" role="timer" aria-label={text.waited}>
          {formatStopwatch(seek ? now - seek.since : 0)}
        </p>
        <Range seek={seek} />
        {outage && isLinked ? (
          <p class="bad small" role="alert">
            {explain(outage)}
          </p>
        ) : (
          <p class="muted small figures">{isLinked ? describeRange(seek) : text.resuming}</p>
        )}
      </div>
      <LinkButton
        wide
        variant="primary"
        icon="chip"
        href={addresses.computerFor(terms.game, ownRating(terms.game) ?? 0)}
      >
        {text.meanwhile}
      </LinkButton>
      <Button wide onClick={backToTerms}>
        {uiText.cancel}
      </Button>
    </div>
  );
}

/** A bar that grows from its middle, as the range grows from the player's rating. */
function Range({ seek }: { seek?: Seek }) {
  const widest = settings.value?.pairing.widest_range ?? Infinity;
  const roomForAnyone = 1.2;
  const share = seek?.range === null ? 1 : (seek?.range ?? 0) / (widest * roomForAnyone);
  return (
    <div class="search-range">
      <div style={{ width: `${Math.min(1, share) * 100}%` }} />
    </div>
  );
}

function describeRange(seek: Seek | undefined): string {
  if (!seek) return text.starting;
  if (seek.range === null || !findGame(seek.game)?.isRated) return text.anyone;
  const own = ownRating(seek.game);
  if (own === undefined) return text.starting;
  return text.range({
    low: String(Math.round(own - seek.range)),
    high: String(Math.round(own + seek.range)),
  });
}
