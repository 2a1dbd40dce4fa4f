import { useSignal } from '@preact/signals';
import { http } from '../api';
import { addresses } from '../app/addresses';
import { accountText as text } from '../messages/account';
import { appText } from '../messages/app';
import { player, switchPlayer } from '../session';
import { Button, Form, Problem, problemWith, useAction } from '../ui';
import { AlreadyIn, Doorway, useNext } from './Doorway';
import { NameField, PasswordField } from './fields';
import { RecoveryCode } from './RecoveryCode';

export function SignUpPage() {
  const next = useNext();
  const name = useSignal('');
  const password = useSignal('');
  const code = useSignal<string | null>(null);
  const signUp = useAction(async () => {
    const answer = await http.signUp({ name: name.value, password: password.value });
    code.value = answer.recovery_code;
    switchPlayer(answer.player);
  });
  const me = player.value;
  if (code.value) return <RecoveryCode code={code.value} />;
  if (me && !me.guest && !signUp.busy) return <AlreadyIn />;

  return (
    <Doorway
      title={text.signUpTitle}
      detail={me?.ratings.overall.games ? text.signUpKeeps : text.signUpDetail}
      footer={
        <>
          {text.haveAccount} <a href={addresses.signIn(next)}>{appText.signIn}</a>
        </>
      }
    >
      <Form action={signUp}>
        <NameField
          value={name}
          note={text.nameNote}
          problem={problemWith(signUp, 'bad_name', 'name_taken')}
        />
        <PasswordField
          label={text.password}
          kind="new-password"
          value={password}
          note={text.passwordNote}
          problem={problemWith(signUp, 'bad_password')}
        />
        <Problem of={signUp} except={['bad_name', 'name_taken', 'bad_password']} />
        <Button type="submit" variant="primary" busy={signUp.busy}>
          {text.signUp}
        </Button>
      </Form>
    </Doorway>
  );
}
