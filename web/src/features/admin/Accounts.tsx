// Letting people in: a class's accounts, and invitations.
import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import { ApiError } from '../../shared/api';
import { formatMoment } from '../../shared/messages/format';
import { site } from '../../shared/messages/site';
import { Button, Card, CopyButton, Field, Form, Problem, useAction } from '../../shared/ui';
import text from './admin.en.json';
import { admin } from './api';
import { Sheet, sheet } from './Sheet';

function Class() {
  const [names, why, id] = [useSignal(''), useSignal(''), useId()];
  const create = useAction(async () => {
    // A row from a spreadsheet has tabs between its cells.
    const listed = names.value.split('\n').map((line) => line.replaceAll('\t', ' ').trim());
    const { accounts } = await admin.create(listed.filter(Boolean), why.value);
    const others = sheet.value.filter((slip) => !accounts.some(({ id }) => id === slip.id));
    sheet.value = [...others, ...accounts];
    names.value = '';
    scrollTo(0, 0);
  });
  return (
    <Card title={text.classTitle}>
      <Form action={create}>
        <div class="field">
          <label class="field-label" for={id}>
            {text.names}
          </label>
          <textarea
            id={id}
            class="input"
            rows={6}
            required
            aria-describedby={`${id}-note`}
            value={names.value}
            onInput={(event) => (names.value = event.currentTarget.value)}
          />
          <p id={`${id}-note`} class="field-note">
            {text.namesNote}
          </p>
        </div>
        <Field label={text.why} value={why} isProse required note={text.whyLogged} />
        <Problem of={create} />
        <Button type="submit" busy={create.busy}>
          {text.create}
        </Button>
      </Form>
    </Card>
  );
}

function Invitation() {
  const [uses, why] = [useSignal('1'), useSignal('')];
  const made = useSignal<{ code: string; expires_at: number } | null>(null);
  const invite = useAction(async () => {
    if (!/^([1-9]\d{0,2}|1000)$/.test(uses.value.trim()))
      throw new ApiError('bad_request', text.badUses);
    made.value = await admin.invite(Number(uses.value), why.value);
  });
  const link = made.value && `${location.origin}/sign-up?invitation=${made.value.code}`;
  return (
    <Card title={text.inviteTitle}>
      <Form action={invite}>
        <Field label={text.uses} value={uses} inputMode="numeric" required />
        <Field label={text.why} value={why} isProse required note={text.whyLogged} />
        <Problem of={invite} />
        <Button type="submit" busy={invite.busy}>
          {text.invite}
        </Button>
      </Form>
      {made.value && link && (
        <div class="stack-tight" role="status">
          <input class="input" readOnly value={link} aria-label={text.inviteLink} />
          <p class="muted small">
            {text.inviteUntil({ time: formatMoment(made.value.expires_at) })}
          </p>
          <CopyButton text={link} />
        </div>
      )}
    </Card>
  );
}

export function Accounts() {
  return (
    <>
      <Sheet />
      <Class />
      {site.invite_only && <Invitation />}
    </>
  );
}
