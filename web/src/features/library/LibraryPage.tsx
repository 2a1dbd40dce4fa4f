// /library: searching the games that were imported.
import { useLocation } from 'preact-iso';
import { shortGameName } from '../../games';
import type { Got } from '../../shared/api';
import { library } from '../../shared/api/library';
import linksText from '../../shared/messages/links.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import {
  Card,
  EmptyState,
  LinkButton,
  Loaded,
  PageHead,
  PageTurner,
  useLoad,
  useTitle,
} from '../../shared/ui';
import { GameRow } from './GameRow';
import './library.css';
import text from './library.en.json';
import { addressOf, hasBadYear, requestFor, searchIn, type Search } from './search';
import { SearchForm } from './SearchForm';

/** `search` is the one that was answered, so that the pager goes on from the games on show. */
function Page({ search, games, next }: Got<'/library'> & { search: Search }) {
  const { trail } = search;
  const turned = (to: number[]) => addressOf({ ...search, trail: to });
  return (
    <>
      {games.length === 0 ? (
        <EmptyState icon="magnifier" title={text.noneFound} detail={text.noneFoundDetail} />
      ) : (
        <ul class="rows">
          {games.map(({ id, game, plies, ...tags }) => (
            <GameRow
              key={id}
              {...{ game, tags }}
              href={addresses.analysisOfRecord(id)}
              facts={[shortGameName(game), text.moves({ moves: Math.ceil(plies / 2) })]}
            />
          ))}
        </ul>
      )}
      <PageTurner
        label={text.page({ page: trail.length + 1 })}
        previous={trail.length > 0 ? turned(trail.slice(0, -1)) : null}
        next={next === null ? null : turned([...trail, next])}
      />
    </>
  );
}

function Found({ search }: { search: Search }) {
  const ask = async () => ({ ...(await library.search(requestFor(search))), search });
  const found = useLoad(ask, [search], { keep: true });
  const { data } = found;
  const isAnswered = data && addressOf(data.search) === addressOf(search);
  return (
    <Card title={text.results}>
      <p class="visually-hidden" role="status">
        {isAnswered && text.listed({ games: data.games.length, page: search.trail.length + 1 })}
      </p>
      <Loaded load={found} rows={8}>
        {(page) => <Page {...page} />}
      </Loaded>
    </Card>
  );
}

export function LibraryPage() {
  useTitle(linksText.library);
  const search = searchIn(useLocation().query);
  const sizes = useLoad(library.sizes, []).data?.games;
  const total = sizes && Object.values(sizes).reduce((sum, size) => sum + size, 0);
  return (
    <div class="page page-medium">
      <PageHead title={linksText.library} detail={total ? text.size({ games: total }) : undefined}>
        {player.value?.role === 'admin' && (
          <LinkButton icon="plus" href="/admin/library">
            {text.import}
          </LinkButton>
        )}
      </PageHead>
      {total === 0 ? (
        <EmptyState icon="book" title={text.empty} detail={text.emptyDetail} />
      ) : (
        <>
          <SearchForm search={search} sizes={sizes ?? {}} />
          {!hasBadYear(search) && <Found search={search} />}
        </>
      )}
    </div>
  );
}
