// The name and password fields, marked up so that password managers fill and save them.
import './account.css';
import { useSignal, type Signal } from '@preact/signals';
import { accountText as text } from '../messages/account';
import { Button, Field } from '../ui';

interface CredentialProps {
  value: Signal<string>;
  note?: string;
  problem?: string;
}

export function NameField(props: CredentialProps) {
  return <Field label={text.name} name="username" autocomplete="username" required {...props} />;
}

interface PasswordProps extends CredentialProps {
  label: string;
  kind: 'current-password' | 'new-password';
}

export function PasswordField({ kind, ...props }: PasswordProps) {
  const isShown = useSignal(false);
  return (
    <Field
      name={kind}
      autocomplete={kind}
      class="password-input"
      secret={!isShown.value}
      required
      {...props}
    >
      <Button
        class="password-toggle"
        variant="quiet"
        size="small"
        icon="eye"
        aria-label={text.showPassword}
        aria-pressed={isShown.value}
        onClick={() => (isShown.value = !isShown.value)}
      />
    </Field>
  );
}

/** Tells a password manager whose password a form is about. */
export function KnownName({ name }: { name: string }) {
  return <input hidden readOnly name="username" autocomplete="username" value={name} />;
}
