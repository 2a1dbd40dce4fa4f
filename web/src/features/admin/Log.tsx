// Who did what, and why.
import { formatDuration, formatMoment } from '../../shared/messages/format';
import { withElements } from '../../shared/messages/say';
import { addresses } from '../../shared/navigation/addresses';
import { PlayerLink } from '../../shared/navigation/PlayerLink';
import { Card, EmptyState, Loaded, Pager, useLoad, usePaging } from '../../shared/ui';
import text from './admin.en.json';
import { admin, type PlayerRecord } from './api';

type Entry = PlayerRecord['log'][number];

function sentenceOf({ action, by, player, detail }: Entry) {
  return withElements<{ by: string; name: string; detail: string }>(text.logged[action], {
    by: <PlayerLink to={by ?? { id: null, name: text.operator }} />,
    name: <PlayerLink to={player ?? { id: null, name: text.forgotten }} />,
    detail: action === 'mute' ? formatDuration(Number(detail)) : detail,
  });
}

export function Log({ entries }: { entries: Entry[] }) {
  if (entries.length === 0) return <EmptyState icon="list" title={text.noLog} />;
  return (
    <ul class="rows">
      {entries.map((entry, at) => (
        <li key={at}>
          <div class="row-main">
            <p>{sentenceOf(entry)}</p>
            <p class="small">
              <bdi>{entry.why}</bdi>
            </p>
            <p class="row-detail">
              {formatMoment(entry.at)}{' '}
              {entry.match && <a href={addresses.match(entry.match)}>{text.seeMatch}</a>}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function WholeLog() {
  const paging = usePaging();
  const page = useLoad(() => admin.log(paging), [paging], { keep: true });
  return (
    <Card>
      <Loaded load={page}>
        {({ entries, total }) => (
          <>
            <Log entries={entries} />
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
