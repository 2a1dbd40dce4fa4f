// A study's chapters as links, and the button that leads to them.
import type { ComponentChildren } from 'preact';
import { addresses } from '../../shared/navigation/addresses';
import { Button } from '../../shared/ui';
import type { Heading, OpenStudy } from './openStudy';
import text from './studies.en.json';

interface Props {
  open: OpenStudy;
  current: string | undefined;
}

export function PlaceButton({ open, current, onClick }: Props & { onClick: () => void }) {
  const chapters = open.chapters.value;
  const number = chapters.findIndex(({ id }) => id === current) + 1;
  return (
    <Button variant="quiet" size="small" icon="list" class="figures" onClick={onClick}>
      <span class="visually-hidden">{text.chapters} </span>
      {text.place({ number, count: chapters.length })}
    </Button>
  );
}

interface ChapterListProps extends Props {
  onPick?: () => void;
  /** Beside each chapter. */
  tools?: (chapter: Heading, index: number) => ComponentChildren;
}

export function ChapterList({ open, current, onPick, tools }: ChapterListProps) {
  return (
    <ol class="plain-list chapters" aria-label={text.chapters}>
      {open.chapters.value.map((chapter, index) => (
        <li key={chapter.id}>
          <a
            href={addresses.study(open.id, chapter.id)}
            aria-current={chapter.id === current && 'page'}
            onClick={onPick}
          >
            <span class="muted figures">{index + 1}</span>
            <span class="row-main">
              <bdi class="truncate">{chapter.name}</bdi>
              {chapter.exercise && <span class="row-detail">{text.exercise}</span>}
            </span>
          </a>
          {tools?.(chapter, index)}
        </li>
      ))}
    </ol>
  );
}
