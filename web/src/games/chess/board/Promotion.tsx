// The choice of a piece for a pawn that reaches its last rank. A press anywhere else calls it off.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MoveEntry, Question } from '../../../shared/board/entry';
import { placeOf, type Geometry } from '../../../shared/board/geometry';
import type { Position } from '../rules/position';
import text from './board.en.json';
import { PieceView } from './PieceView';

interface PromotionProps {
  question: Question;
  position: Position;
  geometry: Geometry;
  entry: MoveEntry;
}

export function Promotion({ question, position, geometry, entry }: PromotionProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    element.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);

  const goal = question.path.at(-1) ?? 0;
  const inward = position.turn === 'white' ? 8 : -8;
  // The press that opened this may end in a click on the queen, so only a new press counts.
  const press = (event: PointerEvent, move: string) => {
    event.stopPropagation();
    if (event.button === 0) entry.answer(move);
    else entry.cancel();
  };
  const choice = (move: string, index: number) => {
    const kind = position.offers.find((offer) => offer.text === move)?.promotion ?? 'queen';
    return (
      <button
        key={move}
        type="button"
        class="promotion-choice"
        style={placeOf(goal + index * inward, geometry)}
        aria-label={text.kinds[kind]}
        onPointerDown={(event) => press(event, move)}
        onClick={(event) => event.detail === 0 && entry.answer(move)}
      >
        <PieceView side={position.turn} kind={kind} />
      </button>
    );
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const buttons = [...(element.current?.querySelectorAll('button') ?? [])];
    const at = buttons.findIndex((button) => button === document.activeElement);
    const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (by) buttons.at((at + by) % buttons.length)?.focus();
    else if (event.key === 'Escape') entry.cancel();
    else return;
    event.preventDefault();
  };
  return (
    <div
      ref={element}
      class="promotion"
      role="group"
      aria-label={text.promote}
      data-quick
      onKeyDown={onKeyDown}
    >
      {question.choices.map(choice)}
    </div>
  );
}
