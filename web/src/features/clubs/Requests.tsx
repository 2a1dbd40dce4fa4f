// For officers: those who have asked to join.
import { connection } from '../../shared/api';
import { clubs, type ClubPerson } from '../../shared/api/clubs';
import { formatAgo } from '../../shared/messages/format';
import { Button, Card, passFocus, Problem, toast, useAction, type Action } from '../../shared/ui';
import text from './clubs.en.json';
import type { PartProps } from './part';
import { PersonRow } from './PersonRow';
import { isOfficer } from './ranks';

function Request({ club, reload, who }: PartProps & { who: ClubPerson }) {
  const { id, name, since } = who;
  const accept = useAction(async () => {
    await clubs.setRank(club.id, id, 'member').finally(reload);
    toast(text.requests.accepted({ name }));
  });
  const refuse = useAction(async () => {
    await clubs.remove(club.id, id).finally(reload);
    toast(text.requests.refused({ name }));
  });
  const answer = (action: Action) => (click: MouseEvent) => {
    if (accept.busy || refuse.busy) return;
    action.run();
    passFocus(click, '#content');
  };
  return (
    <PersonRow who={who} detail={formatAgo(since, connection.serverNow())}>
      <div class="row">
        <Button
          size="small"
          busy={accept.busy}
          aria-label={text.requests.acceptOne({ name })}
          onClick={answer(accept)}
        >
          {text.requests.accept}
        </Button>
        <Button
          size="small"
          variant="quiet"
          busy={refuse.busy}
          aria-label={text.requests.refuseOne({ name })}
          onClick={answer(refuse)}
        >
          {text.requests.refuse}
        </Button>
      </div>
      <Problem of={accept} />
      <Problem of={refuse} />
    </PersonRow>
  );
}

export function Requests(props: PartProps) {
  const applicants = props.club.people.filter(({ rank }) => rank === 'applicant');
  if (!isOfficer(props.club.rank) || applicants.length === 0) return null;
  return (
    <Card title={text.requests.title}>
      <ul class="rows">
        {applicants.map((who) => (
          <Request key={who.id} {...props} who={who} />
        ))}
      </ul>
    </Card>
  );
}
