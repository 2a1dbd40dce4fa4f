// Names and secrets to print and hand out. The server shows them once, so they outlast a visit to
// another page. They are never stored.
import { effect, signal } from '@preact/signals';
import { site } from '../../shared/messages/site';
import { addresses } from '../../shared/navigation/addresses';
import { Button, Card } from '../../shared/ui';
import text from './admin.en.json';
import type { NewAccount } from './api';

export const sheet = signal<NewAccount[]>([]);

effect(() => {
  if (sheet.value.length === 0) return undefined;
  const ask = (event: Event) => event.preventDefault();
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
});

export function Sheet() {
  const accounts = sheet.value;
  if (accounts.length === 0) return null;
  return (
    <Card title={text.sheetTitle({ accounts: accounts.length })}>
      <p class="notice notice-warning" role="alert">
        {text.sheetNote}
      </p>
      <div class="row">
        <Button variant="primary" onClick={() => print()}>
          {text.print}
        </Button>
        <Button onClick={() => (sheet.value = [])}>{text.discard}</Button>
      </div>
      <ul class="slips plain-list">
        {accounts.map(({ name, password, recovery_code }) => (
          <li key={password} class="slip">
            <p class="small">
              <strong>{site.name}</strong> {location.origin + addresses.signIn('/')}
            </p>
            <dl>
              <dt>{text.name}</dt>
              <dd>
                <bdi>{name}</bdi>
              </dd>
              <dt>{text.password}</dt>
              <dd>{password}</dd>
              <dt>{text.recoveryCode}</dt>
              <dd>{recovery_code}</dd>
            </dl>
          </li>
        ))}
      </ul>
    </Card>
  );
}
