// Moving through the tree, by button or by key.
import { useEffect } from 'preact/hooks';
import { isTyping } from '../board/typing';
import type { Desk, Work } from './desk';
import type { NodeId } from './tree';

/** Each gives where it leads, if anywhere. */
export const steps = {
  first: () => 0,
  back: ({ tree, cursor }) => tree.node(cursor).parent,
  forward: ({ tree, cursor }) => tree.childrenOf(cursor)[0],
  last: ({ tree, cursor }) => tree.endOf(cursor),
  above: ({ tree, cursor }) => tree.siblingOf(cursor, -1),
  below: ({ tree, cursor }) => tree.siblingOf(cursor, 1),
} satisfies Record<string, (work: Work) => NodeId | undefined>;

const stepKeys: Partial<Record<string, keyof typeof steps>> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
  ArrowUp: 'above',
  ArrowDown: 'below',
};

function obey(event: KeyboardEvent, desk: Desk): void {
  if (event.defaultPrevented || event.altKey || event.shiftKey || isTyping(event)) return;
  const hasControl = event.ctrlKey || event.metaKey;
  const step = stepKeys[event.key];
  if (hasControl && event.key === 'z') desk.undo();
  else if (!hasControl && step) desk.goTo(steps[step](desk.work.peek()));
  else if (!hasControl && event.key === 'Delete') desk.deleteFromHere();
  else return;
  event.preventDefault();
}

export function useKeys(desk: Desk): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => obey(event, desk);
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [desk]);
}
