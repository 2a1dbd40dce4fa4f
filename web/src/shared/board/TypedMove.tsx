// A field for moves such as `11-15`. It shows only while it has the focus, which it takes as soon
// as someone starts to type a move.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MoveEntry } from './entry';
import inputText from './input.en.json';

export interface Notation {
  example: string;
  /** Matches the characters that a move can begin with. */
  firstKey: RegExp;
}

function startsMove(event: KeyboardEvent, firstKey: RegExp): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  const isIn = (places: string) => event.target instanceof Element && event.target.closest(places);
  if (isIn('input, textarea, select, dialog')) return false;
  if (event.key === 'n' && isIn('.board-cells')) return false;
  return event.key.length === 1 && firstKey.test(event.key);
}

export function TypedMove({ entry, example, firstKey }: Notation & { entry: MoveEntry }) {
  const field = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!startsMove(event, firstKey)) return;
      field.current?.focus();
      // A capital N begins a move, and the grid must not take it as well.
      event.stopPropagation();
    };
    document.addEventListener('keydown', onKeyDown, true);
    return () => document.removeEventListener('keydown', onKeyDown, true);
  }, [firstKey.source]);

  const onKeyDown = (event: KeyboardEvent) => {
    const input = field.current;
    if (!input) return;
    if (event.key === 'Escape') input.blur();
    if (event.key !== 'Enter' || input.value.trim() === '') return;
    // The move may send the focus to a button, which this same key must not press.
    event.preventDefault();
    if (entry.type(input.value)) input.value = '';
    else input.select();
  };

  return (
    <input
      ref={field}
      class="board-typed input"
      aria-label={inputText.typeMove}
      placeholder={inputText.typeHint({ example })}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      maxLength={200}
      onKeyDown={onKeyDown}
      onBlur={(event) => (event.currentTarget.value = '')}
    />
  );
}
