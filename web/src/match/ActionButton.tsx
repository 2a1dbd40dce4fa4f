// A button for one of the server's `actions`.
import type { ComponentProps } from 'preact';
import type { MatchAction } from '../api';
import { Button, passFocus, theBoard, useAction } from '../ui';
import { act, may, type Sitting } from './sitting';

type ActionButtonProps = ComponentProps<typeof Button> & { sitting: Sitting; action: MatchAction };

const backToBoard: MatchAction[] = ['ready', 'draw', 'decline_draw'];

export function ActionButton({ sitting, action, ...look }: ActionButtonProps) {
  const { run, busy } = useAction(() => act(sitting, action));
  const press = (click: MouseEvent) => {
    run();
    if (backToBoard.includes(action)) passFocus(click, theBoard);
  };
  return <Button disabled={!may(sitting, action)} busy={busy} onClick={press} {...look} />;
}
