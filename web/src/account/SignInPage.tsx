import { useSignal } from '@preact/signals';
import { useLocation } from 'preact-iso';
import { http } from '../api';
import { addresses } from '../app/addresses';
import { accountText as text } from '../messages/account';
import { appText } from '../messages/app';
import { player, switchPlayer } from '../session';
import { Button, Form, Problem, toast, useAction } from '../ui';
import { AlreadyIn, Doorway, useNext } from './Doorway';
import { NameField, PasswordField } from './fields';

export function SignInPage() {
  const { route } = useLocation();
  const next = useNext();
  const name = useSignal('');
  const password = useSignal('');
  const signIn = useAction(async () => {
    const answer = await http.signIn({ name: name.value, password: password.value });
    route(next, true);
    switchPlayer(answer.player);
    toast(text.signedIn(answer.player.name));
  });
  const me = player.value;
  if (me && !me.guest) return <AlreadyIn />;

  return (
    <Doorway
      title={text.signInTitle}
      detail={me?.ratings.overall.games ? text.signInBrings : text.signInDetail}
      footer={
        <>
          {text.noAccount} <a href={addresses.signUp(next)}>{text.signUpTitle}</a>
        </>
      }
    >
      <Form action={signIn}>
        <NameField value={name} />
        <PasswordField label={text.password} kind="current-password" value={password} />
        <Problem of={signIn} />
        <Button type="submit" variant="primary" busy={signIn.busy}>
          {appText.signIn}
        </Button>
        <a class="muted small centred" href={addresses.recover(next)}>
          {text.forgot}
        </a>
      </Form>
    </Doorway>
  );
}
