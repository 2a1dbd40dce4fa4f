// The phrases, and for an account a field.
import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { connection, type Phrase } from '../../shared/api';
import linksText from '../../shared/messages/links.en.json';
import { withElements } from '../../shared/messages/say';
import { addresses } from '../../shared/navigation/addresses';
import { useReturnAddress } from '../../shared/navigation/useReturnAddress';
import { ensurePlayer, player, settings } from '../../shared/session';
import { Button, Field, Form, Problem, useAction } from '../../shared/ui';
import text from './chat.en.json';
import phraseText from './phrases.en.json';
import type { Room } from './room';

const reactions: Record<keyof typeof phraseText.reactions, string> = {
  thumbs_up: '👍',
  applause: '👏',
  smile: '🙂',
  surprise: '😮',
  thinking: '🤔',
};

/** The same phrase again this soon is the second half of a double tap. */
const doubleTapMs = 1000;

function Phrases({ room: { address, isOver } }: { room: Room }) {
  const last = useRef<{ phrase: Phrase; at: number }>({ phrase: 'hello', at: -Infinity });
  const send = useAction(async () => {
    await ensurePlayer();
    await connection.insist({ type: 'say', ...address, phrase: last.current.phrase });
  });
  const say = (phrase: Phrase) => () => {
    const at = performance.now();
    if (phrase === last.current.phrase && at - last.current.at < doubleTapMs) return;
    last.current = { phrase, at };
    send.run();
  };
  const apt: (keyof typeof phraseText.phrases)[] = isOver
    ? ['good_game', 'thanks', 'must_go']
    : ['hello', 'good_luck', 'nice_move', 'oops', 'thanks'];
  return (
    <>
      <div class="chat-phrases" role="group" aria-label={text.phrases}>
        {apt.map((phrase) => (
          <Button key={phrase} size="small" onClick={say(phrase)}>
            {phraseText.phrases[phrase]}
          </Button>
        ))}
        {(Object.keys(reactions) as (keyof typeof reactions)[]).map((phrase) => (
          <Button
            key={phrase}
            size="small"
            aria-label={phraseText.reactions[phrase]}
            onClick={say(phrase)}
          >
            <span aria-hidden="true">{reactions[phrase]}</span>
          </Button>
        ))}
      </div>
      <Problem of={send} />
    </>
  );
}

function FreeText({ room: { address } }: { room: Room }) {
  const typed = useSignal('');
  const send = useAction(async () => {
    const words = typed.value;
    if (words.trim() === '') return;
    await connection.insist({ type: 'say', ...address, text: words });
    // What was typed meanwhile stays.
    if (typed.value.startsWith(words)) typed.value = typed.value.slice(words.length);
  });
  return (
    <Form action={send}>
      <Field label={text.write} hideLabel placeholder={text.write} value={typed} isProse>
        <Button type="submit" busy={send.busy}>
          {text.send}
        </Button>
      </Field>
      <Problem of={send} />
    </Form>
  );
}

export function Composer({ room }: { room: Room }) {
  const hasAccount = player.value?.guest === false;
  const signUp = <a href={addresses.signUp(useReturnAddress())}>{linksText.signUp}</a>;
  return (
    <>
      <Phrases room={room} />
      {settings.value?.chat.free_text &&
        (hasAccount ? (
          <FreeText room={room} />
        ) : (
          <p class="muted small">{withElements(text.signUpToWrite, { signUp })}</p>
        ))}
    </>
  );
}
