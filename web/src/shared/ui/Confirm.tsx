// Asks before a step that can't be taken back.
import type { ComponentChildren } from 'preact';
import uiText from '../messages/ui.en.json';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Problem } from './Form';
import { useAction } from './useAction';

export interface Question {
  words: { title: string; detail: string; confirm: string };
  /** The step destroys nothing. */
  isWelcome?: boolean;
  act: () => Promise<unknown>;
}

interface ConfirmProps extends Question {
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirm({ words, isWelcome, act, onClose, children }: ConfirmProps) {
  const action = useAction(() => act().then(onClose));
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.detail}</p>
      {children}
      <Problem of={action} />
      <div class="field-pair">
        <Button onClick={onClose}>{uiText.goBack}</Button>
        <Button variant={isWelcome ? 'primary' : 'danger'} busy={action.busy} onClick={action.run}>
          {words.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
