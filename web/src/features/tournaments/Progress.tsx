// How far a tournament has got, and the time to what comes next.
import { formatMoment } from '../../shared/messages/format';
import { isOver, type Tournament } from './api';
import { Countdown } from './Countdown';
import text from './progress.en.json';

interface Stage {
  headline: string;
  detail: string;
  /** `detail` is then its caption. */
  deadline?: number | null;
}

function beforeStart({ starts_at }: Tournament): Stage {
  if (starts_at === null) return { headline: text.waiting, detail: text.onWord };
  return { headline: formatMoment(starts_at), detail: text.untilStart, deadline: starts_at };
}

function inArena({ held, ending, ends_at, playing }: Tournament): Stage {
  if (ending) return { headline: text.lastGames, detail: text.inPlay({ games: playing }) };
  return {
    headline: held ? text.onHold : text.underWay,
    detail: text.untilEnd,
    deadline: ends_at,
  };
}

function inRounds({ round, rounds, held, ending, next_round_at, playing }: Tournament): Stage {
  const numbered = (which: number) => text.roundOf({ round: which, rounds: rounds ?? which });
  if (playing > 0 || ending) {
    const detail = text.inPlay({ games: playing });
    if (ending) return { headline: text.lastGames, detail };
    return { headline: numbered(round), detail: held ? `${detail} ${text.nextHeld}` : detail };
  }
  const headline = numbered(Math.min(round + 1, rounds ?? Infinity));
  if (held) return { headline, detail: text.held };
  if (next_round_at === null) return { headline, detail: text.pairing };
  return { headline, detail: text.untilRound, deadline: next_round_at };
}

function stageOf(tournament: Tournament): Stage {
  const { phase, format, ending, fee } = tournament;
  if (isOver(tournament)) {
    const why = ending ? text.ending({ ending, isCancelled: phase === 'cancelled' }) : '';
    if (phase === 'finished') return { headline: text.finished, detail: why };
    return { headline: text.cancelled, detail: fee > 0 ? `${why} ${text.feesReturned}` : why };
  }
  if (phase === 'waiting') return beforeStart(tournament);
  return format === 'arena' ? inArena(tournament) : inRounds(tournament);
}

export function Progress({ tournament }: { tournament: Tournament }) {
  const { headline, detail, deadline } = stageOf(tournament);
  return (
    <div class="tournament-progress">
      <div>
        <h2 aria-live="polite">{headline}</h2>
        {!deadline && <p class="muted">{detail}</p>}
      </div>
      {deadline && (
        <p class="tournament-deadline">
          <span class="muted">{detail}</span> <Countdown to={deadline} />
        </p>
      )}
    </div>
  );
}
