// The moves as a book prints them: the main line, with comments and indented variations.
import type { ComponentChild } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { analysisText as text } from '../messages/analysis';
import { matchText } from '../messages/match';
import type { NodeId, Tree } from './tree';

/** Deeper variations go in brackets, so that a phone never runs out of width. */
const indentedLevels = 3;

function Move({ tree, id, isNumbered }: { tree: Tree; id: NodeId; isNumbered: boolean }) {
  const { move, marks, ply } = tree.node(id);
  return (
    <button type="button" class="tree-move" data-node={id} tabIndex={-1}>
      {move && isNumbered && <span class="tree-number">{text.moveNumber(ply - 1)}</span>}
      {move || text.setUp}
      {marks.map((mark) => (
        <span key={mark} class="tree-mark" data-mark={mark} title={text.marks[mark]}>
          {text.markSign(mark)}
        </span>
      ))}
    </button>
  );
}

/** The line that `first` opens. A variation follows the move that it replaces. */
function lineFrom(tree: Tree, first: NodeId, level: number): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let isInterrupted = true;
  const interrupt = (part: ComponentChild) => {
    parts.push(part, ' ');
    isInterrupted = true;
  };
  const say = (words: string) => {
    if (words) interrupt(<span class="tree-comment">{words}</span>);
  };
  const put = (id: NodeId) => {
    const { lead, comment, ply, move } = tree.node(id);
    say(lead);
    if (id > 0) {
      parts.push(<Move tree={tree} id={id} isNumbered={isInterrupted || ply % 2 === 1} />, ' ');
    }
    isInterrupted = move === '';
    say(comment);
  };

  put(first);
  for (let id: NodeId | undefined = first; id !== undefined; id = tree.sequelOf(id)) {
    const sequel = tree.sequelOf(id);
    if (sequel !== undefined) put(sequel);
    for (const branch of tree.childrenOf(id).filter((child) => child !== sequel)) {
      const kind = level < indentedLevels ? 'tree-variation' : 'tree-aside';
      interrupt(
        <div class={kind} role="group" aria-label={text.variation}>
          {lineFrom(tree, branch, level + 1)}
        </div>,
      );
    }
  }
  return parts;
}

/** With as much of its comment as fits. Unlike scrollIntoView, this never scrolls the page. */
function bringIntoView(move: HTMLElement | null, pane: Element): void {
  if (!move) {
    pane.scrollTo(0, 0);
    return;
  }
  const [box, frame] = [move.getBoundingClientRect(), pane.getBoundingClientRect()];
  const comment = move.nextElementSibling?.closest('.tree-comment')?.getBoundingClientRect();
  const end = Math.max(box.bottom + box.height, comment?.bottom ?? 0);
  if (box.top >= frame.top && end <= frame.bottom) return;
  pane.scrollBy(0, box.top - frame.top - Math.max(0, frame.height - (end - box.top)) / 3);
}

interface MoveTreeProps {
  tree: Tree;
  cursor: NodeId;
  onPick: (id: NodeId) => void;
}

/** Its parent is the pane that scrolls. */
export function MoveTree({ tree, cursor, onPick }: MoveTreeProps) {
  const element = useRef<HTMLElement>(null);
  const moves = useMemo(() => <>{lineFrom(tree, 0, 0)}</>, [tree]);

  // Marked by hand, so that a step through thousands of moves does not draw them all again.
  useLayoutEffect(() => {
    const list = element.current;
    const current = list?.querySelector<HTMLElement>(`[data-node="${cursor}"]`) ?? null;
    const entrance = current ?? list?.querySelector<HTMLElement>('[data-node]');
    current?.setAttribute('aria-current', 'true');
    entrance?.setAttribute('tabindex', '0');
    if (list?.contains(document.activeElement)) entrance?.focus({ preventScroll: true });
    if (list?.parentElement) bringIntoView(current, list.parentElement);
    return () => {
      current?.removeAttribute('aria-current');
      entrance?.setAttribute('tabindex', '-1');
    };
  }, [tree, cursor]);

  const onClick = ({ target }: MouseEvent) => {
    const move = target instanceof Element ? target.closest<HTMLElement>('[data-node]') : null;
    if (move) onPick(Number(move.dataset.node));
  };
  return (
    <section ref={element} class="tree figures" aria-label={matchText.moves} onClick={onClick}>
      {moves}
    </section>
  );
}
