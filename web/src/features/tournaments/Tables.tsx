// The standings, the crosstable or the games, whichever the address asks for.
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, Card, EmptyState, Pager, pageSize, Segmented } from '../../shared/ui';
import type { Standing } from './api';
import { Boards } from './Boards';
import { Crosstable, Grid } from './Crosstable';
import { PlayerDialog } from './PlayerDialog';
import { Standings } from './Standings';
import text from './tables.en.json';
import type { Live } from './useTournament';
import wordsText from './words.en.json';

type View = keyof typeof text.views;

/** Turns to a view or a page, and keeps the rest of the address. */
function useTurning() {
  const { path, query, route } = useLocation();
  return (view: View, page = 1) =>
    route(`${path}?${new URLSearchParams({ ...query, view, page: String(page) })}`, true);
}

function FindMe({ tournament: { me, standings }, view }: Live & { view: View }) {
  const turnTo = useTurning();
  const [wanted, setWanted] = useState(0);
  const found = useRef(0);
  const isShown = standings.some(({ id }) => id === me?.id);
  useEffect(() => {
    if (!isShown || found.current === wanted) return;
    found.current = wanted;
    document.querySelector<HTMLElement>('.standings [aria-current="true"] button')?.focus();
  }, [wanted, isShown]);
  if (!me) return null;
  const find = () => {
    turnTo(view, Math.floor(me.place / pageSize) + 1);
    setWanted(wanted + 1);
  };
  return (
    <Button size="small" onClick={find}>
      {text.findMe}
    </Button>
  );
}

export function Tables(live: Live) {
  const { tournament } = live;
  const { format, phase, players, standings } = tournament;
  const [chosen, setChosen] = useState<Standing>();
  const turnTo = useTurning();
  const asked = useLocation().query.view;
  const views: View[] = ['standings'];
  if (tournament.round > 0) views.push('crosstable');
  if (tournament.round > 0 || (format === 'arena' && phase !== 'waiting')) views.push('boards');
  const view = views.find((offered) => offered === asked) ?? 'standings';
  const isGrid = view === 'crosstable' && format === 'round_robin';
  const isPaged = view !== 'boards' && !isGrid;
  const table = { tournament, onPlayer: setChosen };

  return (
    <Card
      class="tournament-tables"
      title={wordsText.players({ players })}
      aside={isPaged && players > pageSize && <FindMe {...live} view={view} />}
    >
      {views.length > 1 && (
        <Segmented
          label={text.view}
          hideLabel
          options={views.map((value) => ({ value, label: text.views[value] }))}
          value={view}
          onChange={turnTo}
        />
      )}
      {view === 'standings' &&
        (players > 0 || standings.length > 0 ? (
          <Standings {...table} />
        ) : (
          <EmptyState icon="person" title={text.nobody} />
        ))}
      {view === 'crosstable' && (isGrid ? <Grid {...table} /> : <Crosstable {...table} />)}
      {view === 'boards' && <Boards {...live} />}
      {isPaged && <Pager total={players} />}
      {chosen && (
        <PlayerDialog
          {...live}
          standing={standings.find(({ id }) => id === chosen.id) ?? chosen}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Card>
  );
}
