// Moving through the tree, by button or by key.
import { useEffect } from 'preact/hooks';
import { isTyping } from '../../shared/board/typing';
import type { Analysis, Work } from './analysis';
import type { Coach } from './review/coach';
import type { NodeId } from './tree';

/** Each gives where it leads, if anywhere. */
export const steps = {
  first: () => 0,
  back: ({ tree, cursor }) => tree.node(cursor).parent,
  forward: ({ tree, cursor }) => tree.childrenOf(cursor)[0],
  last: ({ tree, cursor }) => tree.endOf(cursor),
  above: ({ tree, cursor }) => tree.siblingOf(cursor, -1),
  below: ({ tree, cursor }) => tree.siblingOf(cursor, 1),
} satisfies Record<string, (work: Pick<Work, 'tree' | 'cursor'>) => NodeId | undefined>;

export type StepName = keyof typeof steps;

/** Through the line that the coach is showing, if there is one, and otherwise through the tree. */
export function stepper(analysis: Analysis, coach: Coach, name: StepName): (() => void) | null {
  const detour = coach.detour.value;
  if (detour?.kind === 'showing') {
    const { made, moves } = detour;
    const places = { first: 0, back: made - 1, forward: made + 1, last: moves.length };
    const to = name === 'above' || name === 'below' ? made : places[name];
    return to === made || to < 0 || to > moves.length ? null : () => coach.showUpTo(to);
  }
  if (detour?.attempt && name === 'back') return () => coach.ask(detour.error);
  if (detour && name === 'forward') return () => coach.leave();
  const work = analysis.work.value;
  const to = steps[name](work) ?? work.cursor;
  if (to === work.cursor) return null;
  return () => {
    analysis.goTo(to);
    if (name === 'last') analysis.reveal();
  };
}

export const stepKeys: Partial<Record<string, StepName>> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
  ArrowUp: 'above',
  ArrowDown: 'below',
};

function obey(event: KeyboardEvent, analysis: Analysis, coach: Coach): void {
  if (event.defaultPrevented || event.altKey || event.shiftKey || isTyping(event)) return;
  const hasControl = event.ctrlKey || event.metaKey;
  const step = stepKeys[event.key];
  if (hasControl && event.key === 'z') analysis.undo();
  else if (!hasControl && step) stepper(analysis, coach, step)?.();
  else if (!hasControl && event.key === 'Delete' && !coach.detour.peek())
    analysis.deleteFromHere();
  else return;
  event.preventDefault();
}

export function useKeys(analysis: Analysis, coach: Coach): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => obey(event, analysis, coach);
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [analysis, coach]);
}
