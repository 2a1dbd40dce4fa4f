// The fields of a search. Sending them changes the address, which is what the list follows.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { allGames, groupedOptions, shortGameName } from '../../games';
import { Button, Field, Select } from '../../shared/ui';
import text from './library.en.json';
import { addressOf, hasBadYear, searchIn, type Search } from './search';

interface SearchFormProps {
  search: Search;
  /** How many games the library has of each kind. */
  sizes: Partial<Record<string, number>>;
}

export function SearchForm({ search, sizes }: SearchFormProps) {
  const { route } = useLocation();
  const [player, event, year] = [useSignal(''), useSignal(''), useSignal('')];
  const show = (shown: Search) => {
    [player.value, event.value, year.value] = [shown.player, shown.event, shown.year];
  };
  useLayoutEffect(() => show(search), [search.player, search.event, search.year]);

  const send = (game: string) => {
    const words = { player: player.value.trim(), event: event.value.trim() };
    route(addressOf({ ...words, year: year.value.trim(), game, trail: [] }));
  };
  const submit = (sent: Event) => {
    sent.preventDefault();
    send(search.game);
  };
  const clear = () => {
    show(searchIn({}));
    send('');
  };
  const yearFault = hasBadYear(search) ? text.badYear : undefined;
  const games = allGames
    .filter(({ id }) => sizes[id] ?? id === search.game)
    .map(({ id }) => ({
      value: id,
      label: text.gameWithSize({ game: shortGameName(id), games: sizes[id] ?? 0 }),
    }));
  return (
    <form class="library-search" role="search" onSubmit={submit}>
      <Field label={text.player} value={player} />
      <Field label={text.event} value={event} />
      <Field label={text.year} value={year} inputMode="numeric" problem={yearFault} />
      <Select
        label={text.game}
        options={[{ value: '', label: text.allGames }, ...groupedOptions(games)]}
        value={search.game}
        onChange={send}
      />
      <div class="row">
        <Button type="submit" variant="primary" icon="magnifier">
          {text.search}
        </Button>
        <Button variant="quiet" onClick={clear}>
          {text.clear}
        </Button>
      </div>
    </form>
  );
}
