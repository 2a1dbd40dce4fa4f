import { useSignal } from '@preact/signals';
import { explain, hasCode, http, type Snapshot } from '../../shared/api';
import { addresses } from '../../shared/navigation/addresses';
import { navigate } from '../../shared/navigation/navigate';
import { Button, Field, Form, useAction } from '../../shared/ui';
import text from './joining.en.json';

export const explainJoin = (error: unknown) =>
  hasCode(error, 'unknown_code') ? text.unknownCode : explain(error);

/** A link may come with the whole message that it was sent in. */
function lookUp(typed: string): Promise<Snapshot> {
  const match = /\/match\/(\w+)/i.exec(typed)?.[1];
  if (match) return http.match(match.toLowerCase());
  const code = /\/join\/([\w-]+)/i.exec(typed)?.[1] ?? typed;
  return http.challenge(code.replace(/[^\p{L}\p{N}]/gu, '') || '-');
}

/** Takes a join code or a link to its match, where the terms are shown before they are accepted. */
export function JoinBox() {
  const code = useSignal('');
  const find = useAction(async () => {
    const { id } = await lookUp(code.value);
    navigate(addresses.match(id));
  });
  return (
    <Form action={find}>
      <Field
        label={text.code}
        hideLabel
        placeholder={text.code}
        value={code}
        autocapitalize="characters"
        class="code-input"
        required
        problem={find.error ? explainJoin(find.error) : undefined}
      >
        <Button type="submit" busy={find.busy}>
          {text.join}
        </Button>
      </Field>
    </Form>
  );
}
