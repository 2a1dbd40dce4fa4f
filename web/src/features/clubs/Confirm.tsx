// Asks before a step that can't be taken back.
import uiText from '../../shared/messages/ui.en.json';
import { Button, Dialog, Problem, useAction } from '../../shared/ui';

interface ConfirmProps {
  words: { title: string; detail: string; confirm: string };
  act: () => Promise<unknown>;
  onClose: () => void;
}

export function Confirm({ words, act, onClose }: ConfirmProps) {
  const action = useAction(() => act().then(onClose));
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.detail}</p>
      <Problem of={action} />
      <div class="field-pair">
        <Button onClick={onClose}>{uiText.cancel}</Button>
        <Button variant="danger" busy={action.busy} onClick={action.run}>
          {words.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
