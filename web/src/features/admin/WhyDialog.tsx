// Asks for the reason that every action needs, and then carries it out.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import {
  Button,
  Dialog,
  Field,
  Form,
  Problem,
  problemWith,
  toast,
  useAction,
} from '../../shared/ui';
import text from './admin.en.json';

interface WhyDialogProps {
  title: string;
  confirm: string;
  isShownToPlayer?: boolean;
  act: (why: string) => Promise<unknown>;
  onClose: () => void;
  /** What it does, and any other fields. */
  children?: ComponentChildren;
}

export function WhyDialog({
  title,
  confirm,
  isShownToPlayer,
  act,
  onClose,
  children,
}: WhyDialogProps) {
  const why = useSignal('');
  const action = useAction(async () => {
    await act(why.value);
    onClose();
    toast(text.done);
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action}>
        {children}
        <Field
          label={text.why}
          value={why}
          isProse
          required
          note={isShownToPlayer ? text.whyShown : text.whyLogged}
          problem={problemWith(action, 'bad_text')}
        />
        <Problem of={action} except={['bad_text']} />
        <Button type="submit" variant="primary" busy={action.busy}>
          {confirm}
        </Button>
      </Form>
    </Dialog>
  );
}
