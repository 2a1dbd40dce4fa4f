// Every game as a tile, under headings, with a search above them.
import './tiles.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { GameEmblem, inGroups } from '../../games';
import type { GameId } from '../../shared/api';
import { EmptyState, Icon } from '../../shared/ui';
import { stepFrom } from './arrows';
import type { Entry } from './entries';
import { search, type Found } from './search';
import text from './tiles.en.json';

interface Section {
  heading: string;
  items: Entry[];
}

interface GameTilesProps {
  entries: Entry[];
  /** Sections that take their games out of the usual groups. */
  first?: Section[];
  Heading: 'h2' | 'h3';
  waitingFor?: (game: GameId) => number;
  /** Puts a face into a button or a link of the class `game-tile`. */
  tile: (game: GameId, face: ComponentChildren) => ComponentChildren;
}

function Face({ entry, as, waiting = 0 }: Found & { waiting?: number }) {
  return (
    <>
      <GameEmblem game={entry.id} />
      <strong>{entry.shortName ?? entry.name}</strong>
      <span class="game-size">
        {entry.size}
        {waiting > 0 && <b class="good"> · {text.waiting({ players: waiting })}</b>}
      </span>
      <span class="game-mark">
        {as && `${text.alsoCalled({ name: as })} `}
        {entry.mark}
      </span>
    </>
  );
}

function sectionsOf({ entries, first = [] }: GameTilesProps): Section[] {
  const taken = first.flatMap(({ items }) => items);
  const groups = inGroups(entries, ({ id }) => id).map(({ heading, items }) => ({
    heading,
    items: items.filter((entry) => !taken.includes(entry)),
  }));
  return [...first, ...groups].filter(({ items }) => items.length > 0);
}

export function GameTiles(props: GameTilesProps) {
  const { entries, Heading, waitingFor, tile } = props;
  const query = useSignal('');
  const [whole, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const found = search(entries, query.value);

  const onKeyDown = (event: KeyboardEvent) => {
    const { key, target, isComposing, altKey, metaKey } = event;
    if (isComposing || altKey || metaKey || !field.current) return;
    const tiles = [...(whole.current?.querySelectorAll<HTMLElement>('.game-tile') ?? [])];
    const takesBest = key === 'Enter' && target === field.current && found !== null;
    const next = stepFrom(target as HTMLElement, key, field.current, tiles);
    if (takesBest || next) event.preventDefault();
    if (takesBest) tiles[0]?.click();
    else next?.focus();
  };
  const list = (shown: Found[]) => (
    <ul class="game-list plain-list">
      {shown.map(({ entry, as }) => (
        <li key={entry.id}>
          {tile(entry.id, <Face {...{ entry, as }} waiting={waitingFor?.(entry.id)} />)}
        </li>
      ))}
    </ul>
  );
  return (
    <div ref={whole} class="game-tiles" onKeyDown={onKeyDown}>
      <div class="game-search" role="search">
        <Icon name="magnifier" />
        <input
          ref={field}
          type="search"
          class="input"
          aria-label={text.search}
          placeholder={text.searchHint}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="go"
          onInput={({ currentTarget: input }) => {
            query.value = input.value;
            input.closest('dialog')?.scrollTo(0, 0);
          }}
        />
      </div>
      <p class="visually-hidden" role="status">
        {found && text.found({ games: found.length })}
      </p>
      {found?.length === 0 && (
        <EmptyState icon="magnifier" title={text.noneFound} detail={text.noneFoundDetail} />
      )}
      {found
        ? found.length > 0 && list(found)
        : sectionsOf(props).map(({ heading, items }) => (
            <section key={heading}>
              <Heading class="game-group">{heading}</Heading>
              {list(items.map((entry) => ({ entry })))}
            </section>
          ))}
    </div>
  );
}
