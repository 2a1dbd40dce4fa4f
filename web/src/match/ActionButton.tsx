// A button for one of the server's `actions`.
import type { ComponentProps } from 'preact';
import type { MatchAction } from '../api';
import { Button, useAction } from '../ui';
import { act, may, type Sitting } from './sitting';

type ActionButtonProps = ComponentProps<typeof Button> & { sitting: Sitting; action: MatchAction };

export function ActionButton({ sitting, action, ...look }: ActionButtonProps) {
  const { run, busy } = useAction(() => act(sitting, action));
  return <Button disabled={!may(sitting, action)} busy={busy} onClick={run} {...look} />;
}
