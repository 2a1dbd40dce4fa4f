// A club's members, from the owner down. Outsiders get only those who run it.
import { useSignal } from '@preact/signals';
import { Button, Card } from '../../shared/ui';
import text from './clubs.en.json';
import { MemberDialog } from './MemberDialog';
import type { PartProps } from './part';
import { PersonRow } from './PersonRow';
import { heightOf, isMember } from './ranks';
import { Shortened } from './Shortened';

export function Members({ club, reload }: PartProps) {
  const chosen = useSignal<number | null>(null);
  const members = club.people
    .filter(({ rank }) => isMember(rank))
    .sort((a, b) => heightOf(b.rank) - heightOf(a.rank) || a.name.localeCompare(b.name));
  const managed = members.find(({ id }) => id === chosen.value);
  return (
    <Card title={isMember(club.rank) ? text.members : text.runBy}>
      <Shortened items={members}>
        {(shown) => (
          <ul class="rows">
            {shown.map((who) => (
              <PersonRow key={who.id} who={who} detail={text.ranks[who.rank]}>
                {heightOf(club.rank) > heightOf(who.rank) && (
                  <Button
                    size="small"
                    aria-label={text.manageOne({ name: who.name })}
                    onClick={() => (chosen.value = who.id)}
                  >
                    {text.manage}
                  </Button>
                )}
              </PersonRow>
            ))}
          </ul>
        )}
      </Shortened>
      {managed && (
        <MemberDialog
          club={club}
          reload={reload}
          who={managed}
          onClose={() => (chosen.value = null)}
        />
      )}
    </Card>
  );
}
