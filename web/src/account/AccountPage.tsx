import { useSignal } from '@preact/signals';
import { downloads, http, type Player } from '../api';
import { addresses } from '../app/addresses';
import { navigate } from '../app/navigate';
import { accountText as text } from '../messages/account';
import { appText } from '../messages/app';
import { OwnPage } from '../profile/PlayerHead';
import { player, switchPlayer } from '../session';
import {
  Button,
  Card,
  Dialog,
  EmptyState,
  Form,
  LinkButton,
  Problem,
  problemWith,
  toast,
  useAction,
} from '../ui';
import { KnownName, PasswordField } from './fields';

export function AccountPage() {
  const me = player.value;
  return (
    <OwnPage title={text.title}>
      {me && !me.guest ? (
        <>
          <Devices />
          <PasswordChange me={me} />
          <OwnData />
          <Deletion me={me} />
        </>
      ) : (
        <>
          <NoAccount isGuest={Boolean(me)} />
          {me && <OwnData />}
        </>
      )}
    </OwnPage>
  );
}

function leave(note: string): void {
  navigate('/');
  switchPlayer(null);
  toast(note);
}

function NoAccount({ isGuest }: { isGuest: boolean }) {
  return (
    <Card>
      <EmptyState
        icon="person"
        title={isGuest ? text.guestTitle : text.visitorTitle}
        detail={text.guestDetail}
      >
        <div class="row">
          <LinkButton href={addresses.signIn('/account')}>{appText.signIn}</LinkButton>
          <LinkButton variant="primary" href="/sign-up">
            {appText.signUp}
          </LinkButton>
        </div>
      </EmptyState>
    </Card>
  );
}

function Devices() {
  const here = useAction(() => http.signOut().then(() => leave(text.signedOut)));
  const everywhere = useAction(() => http.signOutEverywhere().then(() => leave(text.signedOut)));
  return (
    <Card title={text.devices} class="account-card">
      <p class="muted small">{text.devicesDetail}</p>
      <Problem of={here.error ? here : everywhere} />
      <div class="row">
        <Button busy={here.busy} onClick={here.run}>
          {text.signOut}
        </Button>
        <Button busy={everywhere.busy} onClick={everywhere.run}>
          {text.signOutEverywhere}
        </Button>
      </div>
    </Card>
  );
}

function PasswordChange({ me }: { me: Player }) {
  const current = useSignal('');
  const wanted = useSignal('');
  const change = useAction(async () => {
    await http.changePassword({ password: current.value, new_password: wanted.value });
    current.value = wanted.value = '';
    toast(text.passwordChanged);
  });
  return (
    <Card title={text.password} class="account-card">
      <p class="muted small">{text.changePasswordNote}</p>
      <Form action={change}>
        <KnownName name={me.name} />
        <PasswordField
          label={text.currentPassword}
          kind="current-password"
          value={current}
          problem={problemWith(change, 'wrong_credentials')}
        />
        <PasswordField
          label={text.newPassword}
          kind="new-password"
          value={wanted}
          problem={problemWith(change, 'bad_password')}
        />
        <Problem of={change} except={['wrong_credentials', 'bad_password']} />
        <div>
          <Button type="submit" busy={change.busy}>
            {text.changePassword}
          </Button>
        </div>
      </Form>
    </Card>
  );
}

function OwnData() {
  return (
    <Card title={text.yourData} class="account-card">
      <p class="muted small">{text.yourDataDetail}</p>
      <div>
        <LinkButton icon="download" href={downloads.myData} download="crownhead.json">
          {text.downloadData}
        </LinkButton>
      </div>
    </Card>
  );
}

function Deletion({ me }: { me: Player }) {
  const isAsking = useSignal(false);
  return (
    <Card title={text.delete} class="account-card">
      <p class="muted small">{text.deleteDetail}</p>
      <div>
        <Button variant="danger" onClick={() => (isAsking.value = true)}>
          {text.delete}
        </Button>
      </div>
      {isAsking.value && <DeletionDialog me={me} onClose={() => (isAsking.value = false)} />}
    </Card>
  );
}

function DeletionDialog({ me, onClose }: { me: Player; onClose: () => void }) {
  const password = useSignal('');
  const remove = useAction(() =>
    http.deleteAccount(password.value).then(() => leave(text.deleted)),
  );
  return (
    <Dialog title={text.deleteTitle} onClose={onClose}>
      <p>
        {text.deleteDetail} {text.deleteWarning}
      </p>
      <Form action={remove}>
        <KnownName name={me.name} />
        <PasswordField
          label={text.password}
          kind="current-password"
          value={password}
          problem={problemWith(remove, 'wrong_credentials')}
        />
        <Problem of={remove} except={['wrong_credentials']} />
        <div class="field-pair">
          <Button onClick={onClose}>{text.keep}</Button>
          <Button type="submit" variant="danger" busy={remove.busy}>
            {text.deleteForGood}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
