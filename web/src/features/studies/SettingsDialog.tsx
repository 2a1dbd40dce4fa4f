// The form of a study or a chapter: save it, or delete it after a question.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, ComponentProps } from 'preact';
import { Button, Confirm, Dialog, Form, Problem, type Action } from '../../shared/ui';
import text from './studies.en.json';

interface Props {
  title: string;
  saving: Action;
  deleting: Omit<ComponentProps<typeof Confirm>, 'onClose'>;
  onClose: () => void;
  children: ComponentChildren;
}

export function SettingsDialog({ title, saving, deleting, onClose, children }: Props) {
  const isDeleting = useSignal(false);
  if (isDeleting.value) return <Confirm {...deleting} onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={saving}>
        {children}
        <Problem of={saving} />
        <div class="field-pair">
          <Button variant="danger" icon="trash" onClick={() => (isDeleting.value = true)}>
            {text.delete}
          </Button>
          <Button type="submit" variant="primary" busy={saving.busy}>
            {text.save}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
