import { useSignal } from '@preact/signals';
import { http } from '../api';
import { accountText as text } from '../messages/account';
import { switchPlayer } from '../session';
import { Button, Field, Form, Problem, problemWith, useAction } from '../ui';
import { Doorway } from './Doorway';
import { NameField, PasswordField } from './fields';
import { RecoveryCode } from './RecoveryCode';

export function RecoverPage() {
  const name = useSignal('');
  const oldCode = useSignal('');
  const password = useSignal('');
  const newCode = useSignal<string | null>(null);
  const recover = useAction(async () => {
    const answer = await http.recover({
      name: name.value,
      recovery_code: oldCode.value,
      password: password.value,
    });
    newCode.value = answer.recovery_code;
    switchPlayer(answer.player);
  });
  if (newCode.value) return <RecoveryCode code={newCode.value} isReplacement />;

  return (
    <Doorway title={text.recoverTitle} detail={text.recoverDetail} footer={text.noCode}>
      <Form action={recover}>
        <NameField value={name} />
        <Field
          label={text.recoveryCode}
          value={oldCode}
          autocomplete="one-time-code"
          autocapitalize="characters"
          class="code-input"
          required
        />
        <PasswordField
          label={text.newPassword}
          kind="new-password"
          value={password}
          note={text.passwordNote}
          problem={problemWith(recover, 'bad_password')}
        />
        <Problem of={recover} except={['bad_password']} />
        <Button type="submit" variant="primary" busy={recover.busy}>
          {text.recover}
        </Button>
      </Form>
    </Doorway>
  );
}
