// Asks for a club's name and description, to make it or to change them.
import { useSignal } from '@preact/signals';
import type { ClubText } from '../../shared/api/clubs';
import { Button, Dialog, Field, Form, Problem, useAction } from '../../shared/ui';
import text from './clubs.en.json';

interface TextDialogProps {
  title: string;
  submit: string;
  initial?: ClubText;
  save: (words: ClubText) => Promise<unknown>;
  onClose: () => void;
}

/** The server's refusal would not say which of the two is too long. */
function excess(words: string, most: number): string | undefined {
  return Array.from(words.trim()).length > most ? text.tooLong({ most }) : undefined;
}

export function TextDialog({ title, submit, initial, save, onClose }: TextDialogProps) {
  const name = useSignal(initial?.name ?? '');
  const about = useSignal(initial?.about ?? '');
  const saving = useAction(() => save({ name: name.value, about: about.value }).then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={saving}>
        <Field label={text.name} value={name} isProse required problem={excess(name.value, 60)} />
        <Field
          label={text.about}
          value={about}
          isProse
          note={text.aboutNote}
          problem={excess(about.value, 500)}
        />
        <Problem of={saving} />
        <Button type="submit" variant="primary" busy={saving.busy}>
          {submit}
        </Button>
      </Form>
    </Dialog>
  );
}
