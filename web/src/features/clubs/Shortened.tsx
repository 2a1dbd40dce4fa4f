// The start of a long list, and a button for the rest.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { Button } from '../../shared/ui';
import text from './clubs.en.json';

const shownAtFirst = 10;

interface ShortenedProps<Item> {
  items: Item[];
  children: (shown: Item[]) => ComponentChildren;
}

export function Shortened<Item>({ items, children }: ShortenedProps<Item>) {
  const isWhole = useSignal(false);
  return (
    <>
      {children(isWhole.value ? items : items.slice(0, shownAtFirst))}
      {items.length > shownAtFirst && (
        <Button variant="quiet" onClick={() => (isWhole.value = !isWhole.value)}>
          {isWhole.value ? text.showFewer : text.showAll({ count: items.length })}
        </Button>
      )}
    </>
  );
}
