import { useSignal } from '@preact/signals';
import { explain, hasCode, http } from '../api';
import { addresses } from '../app/addresses';
import { navigate } from '../app/navigate';
import { challengeText as text } from '../messages/challenge';
import { Button, Field, Form, useAction } from '../ui';

export const explainJoin = (error: unknown) =>
  hasCode(error, 'unknown_code') ? text.unknownCode : explain(error);

/** Takes a join code to its match, where the terms are shown before anything is accepted. */
export function JoinBox() {
  const code = useSignal('');
  const find = useAction(async () => {
    const { id } = await http.challenge(code.value.replace(/[^\p{L}\p{N}]/gu, '') || '-');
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
