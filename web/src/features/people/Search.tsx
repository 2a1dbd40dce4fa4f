// Finds accounts as their name is typed.
import { useSignal } from '@preact/signals';
import { people } from '../../shared/api/people';
import { player } from '../../shared/session';
import { Field, Loaded, useLoad } from '../../shared/ui';
import text from './people.en.json';
import { ChallengeLink, Person } from './Person';

export function Search() {
  const typed = useSignal('');
  const name = typed.value.trim();
  const found = useLoad(async () => (name ? (await people.search(name)).players : null), [name], {
    keep: true,
  });
  const note = name && found.data ? text.found({ players: found.data.length }) : undefined;
  return (
    <div class="stack-tight" role="search">
      <Field label={text.find} placeholder={text.findPlaceholder} value={typed} note={note} />
      {name && (
        <Loaded load={found}>
          {(players) => (
            <ul class="rows">
              {players?.map((who) => (
                <Person key={who.id} who={who}>
                  {who.id !== player.value?.id && <ChallengeLink who={who} />}
                </Person>
              ))}
            </ul>
          )}
        </Loaded>
      )}
    </div>
  );
}
