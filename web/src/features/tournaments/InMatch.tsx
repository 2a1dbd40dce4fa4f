// What a match's page shows of its tournament. It is read once, to keep out of the moves' way.
import { signal } from '@preact/signals';
import { explain } from '../../shared/api';
import { withElements } from '../../shared/messages/say';
import { addresses } from '../../shared/navigation/addresses';
import { Button, Card, toast, useAction, useLoad } from '../../shared/ui';
import { api, goesOn, type Tournament } from './api';
import { Countdown } from './Countdown';
import { useStandingBy } from './useStandingBy';
import text from './words.en.json';

/** The note and the result each have a button for pausing, and both must follow either. */
const pauses = signal(0);

function useGlance(id: string): Tournament | undefined {
  return useLoad(() => api.read(id, { limit: 1 }), [id, pauses.value], { keep: true }).data;
}

function PauseButton({ tournament, size }: { tournament: Tournament; size?: 'small' }) {
  const { id, format, me } = tournament;
  const isPaused = me?.status === 'paused';
  const change = useAction(async () => {
    if (!me) return;
    await (isPaused ? api.join(id) : api.takeOut(id, me.id)).catch((error: unknown) =>
      toast(explain(error), 'error'),
    );
    pauses.value++;
  });
  if (format !== 'arena' || !goesOn(tournament) || !me || me.status === 'removed') return null;
  return (
    <Button size={size} busy={change.busy} onClick={change.run}>
      {isPaused ? text.comeBack : text.pause}
    </Button>
  );
}

/** An arena's next game comes within seconds, so the way out is beside the result. */
export function ArenaPause({ id }: { id: string }) {
  const tournament = useGlance(id);
  return tournament ? <PauseButton tournament={tournament} /> : null;
}

export function TournamentNote({ id, match }: { id: string; match: string }) {
  const tournament = useGlance(id);
  useStandingBy(tournament);
  if (!tournament) return null;
  const { name, format, ends_at, openings, me } = tournament;
  const round = me?.results.find((cell) => cell.match === match)?.round;
  return (
    <Card>
      <div class="spread">
        <div class="row-main">
          <a class="row-title truncate" href={addresses.tournament(id)}>
            <bdi>{name}</bdi>
          </a>
          <span class="muted small">
            {round ? text.round({ round }) : text.format[format]}
            {ends_at !== null &&
              goesOn(tournament) && [
                ' · ',
                withElements(text.endsIn, { time: <Countdown to={ends_at} /> }),
              ]}
          </span>
        </div>
        <PauseButton tournament={tournament} size="small" />
      </div>
      {openings > 0 && <p class="muted small">{text.bothSides}</p>}
    </Card>
  );
}
