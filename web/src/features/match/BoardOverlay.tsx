// What lies over the board before play, and for a moment at its end.
import { useEffect, useRef, useState } from 'preact/hooks';
import { houseRulesInWords } from '../../games';
import type { Forecast } from '../../shared/api';
import { formatChange, formatList } from '../../shared/messages/format';
import { several } from '../../shared/messages/players';
import playersText from '../../shared/messages/players.en.json';
import { shortClock } from '../../shared/messages/terms';
import termsText from '../../shared/messages/terms.en.json';
import { pointsBetween } from '../../shared/ui';
import { ActionButton } from './ActionButton';
import '../../shared/table/overlay.css';
import { useSecondsUntil } from '../../shared/table/timing';
import { may, nameAt, namesAt, timerOf, verdictOf, type MatchContext } from './context';
import text from './match.en.json';
import { Seconds } from './Seconds';

function ForecastView({ forecast, from }: { forecast: Forecast; from: number }) {
  return (
    <div role="group" aria-label={text.forecastLabel}>
      <dl class="forecast">
        {(['win', 'draw', 'loss'] as const).map((outcome) => (
          <div key={outcome}>
            <dt>{text.forecast[outcome]}</dt>
            <dd class="figures">{formatChange(pointsBetween(from, from + forecast[outcome]))}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** What a player is getting into. A rematch has no ready check, so the countdown shows it too. */
function Prospects({ context: { snapshot }, seat }: { context: MatchContext; seat: number }) {
  const own = snapshot.seats[seat];
  const houseRules = houseRulesInWords(snapshot);
  const forecast = own?.forecast?.[snapshot.game];
  return (
    <>
      {forecast && <ForecastView forecast={forecast} from={own.rating ?? 0} />}
      {snapshot.no_gain && (
        <p class="overlay-warning">{text.noGainAhead({ game: snapshot.meetings + 1 })}</p>
      )}
      {houseRules && <p class="overlay-terms">{houseRules}</p>}
      {snapshot.stake > 0 && (
        <p class="overlay-terms">{text.stakeTerms({ stake: snapshot.stake })}</p>
      )}
    </>
  );
}

/** For those who have accepted an invitation, which waits for its maker with no short deadline. */
function AwaitedMaker({ context: { snapshot, seat } }: { context: MatchContext }) {
  const { maker, seats } = snapshot;
  if (maker === null || maker === seat || timerOf(snapshot, 'challenge')?.seat !== maker) {
    return null;
  }
  const explain = seats[maker]?.connected ? text.seatKept : text.makerAway;
  return <p class="overlay-terms">{explain({ maker: nameAt(snapshot, maker) })}</p>;
}

function SeatsTaken() {
  return (
    <div class="overlay">
      <div class="overlay-card" role="status">
        <p>{text.seatTaken}</p>
        <p class="overlay-terms">{text.mayComeFree}</p>
      </div>
    </div>
  );
}

function ReadyCheck({ context, seat }: { context: MatchContext; seat: number }) {
  const { snapshot, game, play, line } = context;
  const timer = timerOf(snapshot, 'ready');
  const names = namesAt(snapshot);
  const rivals = names.filter((_, other) => other !== seat);
  const awaited = names.filter((_, other) => other !== seat && !snapshot.seats[other]?.ready);
  const standing = snapshot.rated ? termsText.rated : termsText.unrated;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <div class="overlay">
      <section ref={card} class="overlay-card" aria-label={text.matchReady}>
        <div role="status">
          <h2>{text.youPlay({ side: play.sideName(seat, line) })}</h2>
          <p class={rivals.length > 1 ? 'overlay-rivals' : 'truncate'}>
            {playersText.against({ names: formatList(rivals) })}
          </p>
          <p class="overlay-terms">
            {game.name} · {shortClock(snapshot.clock)} · {standing}
          </p>
          <AwaitedMaker context={context} />
        </div>
        <Prospects context={context} seat={seat} />
        {may(context, 'ready') ? (
          <ActionButton context={context} action="ready" variant="primary" wide>
            {text.ready} {timer && <Seconds timer={timer} />}
          </ActionButton>
        ) : (
          <p class="overlay-waiting" role="status">
            <span class="truncate">{playersText.waitingFor(several(awaited))}</span>
            {timer && <Seconds timer={timer} />}
          </p>
        )}
      </section>
    </div>
  );
}

function Countdown({ context }: { context: MatchContext }) {
  const { snapshot, play, line, seat } = context;
  const seconds = Math.max(1, useSecondsUntil(timerOf(snapshot, 'countdown')?.deadline));
  return (
    <div class="overlay overlay-thin">
      <div class="overlay-card">
        <p key={seconds} class="countdown figures" role="timer">
          {seconds}
        </p>
        {seat !== null && <h2>{text.youPlay({ side: play.sideName(seat, line) })}</h2>}
        {seat !== null && <Prospects context={context} seat={seat} />}
      </div>
    </div>
  );
}

export function BoardOverlay({ context }: { context: MatchContext }) {
  const { phase } = context.snapshot;
  const [phaseOnArrival] = useState(phase);
  if (timerOf(context.snapshot, 'countdown')) return <Countdown context={context} />;
  if (phase === 'ready_check' && context.seat !== null) {
    return <ReadyCheck context={context} seat={context.seat} />;
  }
  if (phase === 'ready_check' && context.snapshot.maker !== null) return <SeatsTaken />;
  if (!context.snapshot.result || phase === phaseOnArrival) return null;
  return (
    <p class="verdict-flash truncate" aria-hidden="true">
      {verdictOf(context)}
    </p>
  );
}
