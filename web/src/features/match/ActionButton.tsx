// A button for one of the server's `actions`.
import type { ComponentProps } from 'preact';
import type { MatchAction } from '../../shared/api';
import { Button, passFocus, theBoard, useAction } from '../../shared/ui';
import { act, may, type MatchContext } from './context';

type ActionButtonProps = ComponentProps<typeof Button> & {
  context: MatchContext;
  action: MatchAction;
};

const backToBoard: MatchAction[] = [
  'ready',
  'draw',
  'decline_draw',
  'take_back',
  'decline_take_back',
];

export function ActionButton({ context, action, ...look }: ActionButtonProps) {
  const { run, busy } = useAction(() => act(context, action));
  const press = (click: MouseEvent) => {
    run();
    if (backToBoard.includes(action)) passFocus(click, theBoard);
  };
  return <Button disabled={!may(context, action)} busy={busy} onClick={press} {...look} />;
}
