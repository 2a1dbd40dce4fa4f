// The moves so far, to step through: a table where there is room, and a strip where there isn't.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { matchText as text } from '../messages/match';
import type { Line } from '../rules/line';
import type { Side } from '../rules/types';
import { Button, classes, type IconName } from '../ui';
import './moves.css';
import type { Review } from './useReview';

interface MoveListProps {
  line: Line;
  /** The side whose move opens each numbered pair. */
  first: Side;
  review: Review;
  pending: boolean;
}

/** Unlike scrollIntoView, this never scrolls the page. */
function centreCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current="true"]');
  list.scrollTo({
    left: current ? current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2 : 0,
    top: current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0,
  });
}

function Steps({ review }: { review: Review }) {
  const step = (icon: IconName, label: string, ply: number, isAtLimit: boolean) => (
    <Button
      variant="quiet"
      icon={icon}
      class={`step-${icon}`}
      aria-label={label}
      aria-disabled={isAtLimit}
      onClick={() => review.show(ply)}
    />
  );
  return (
    <>
      {step('first', text.toStart, 0, review.ply === 0)}
      {step('back', text.previous, review.ply - 1, review.ply === 0)}
      {step('forward', text.next, review.ply + 1, review.isLatest)}
      {step('last', text.toEnd, Infinity, review.isLatest)}
    </>
  );
}

export function MoveList({ line, first, review, pending }: MoveListProps) {
  const list = useRef<HTMLDivElement>(null);
  const { moves } = line;
  const skipped = line.start.turn === first ? 0 : 1;
  useLayoutEffect(() => {
    if (!list.current) return undefined;
    // Also runs once at the start, after layout.
    const observer = new ResizeObserver(() => list.current && centreCurrent(list.current));
    observer.observe(list.current);
    return () => observer.disconnect();
  }, [review.ply, moves.length]);

  const move = (ply: number) => {
    const played = moves[ply - 1];
    if (!played) return ply === 0 && <span class="move">…</span>;
    const isCurrent = ply === review.ply;
    return (
      <button
        type="button"
        class={classes('move', pending && ply === moves.length && 'move-pending')}
        aria-current={isCurrent}
        tabIndex={ply === Math.max(1, review.ply) ? 0 : -1}
        onClick={() => review.show(ply)}
      >
        {played.text}
      </button>
    );
  };
  const pairs = moves.length > 0 ? Math.ceil((moves.length + skipped) / 2) : 0;

  return (
    <section class="moves" aria-label={text.moves}>
      <div ref={list} class="move-list figures">
        {pairs === 0 && <p class="moves-empty muted">{text.noMoves}</p>}
        {Array.from({ length: pairs }, (_, pair) => (
          <div key={pair} class="move-pair">
            <span class="move-number">{pair + 1}</span>
            {move(2 * pair + 1 - skipped)}
            {move(2 * pair + 2 - skipped)}
          </div>
        ))}
      </div>
      <Steps review={review} />
    </section>
  );
}
