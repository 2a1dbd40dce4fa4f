// /clubs/{id}: a club, as much of it as the player's rank lets them see.
import { hasCode } from '../../shared/api';
import { clubs, type Club } from '../../shared/api/clubs';
import { formatDate } from '../../shared/messages/format';
import { NotFoundPage } from '../../shared/navigation/NotFoundPage';
import { inbox, player } from '../../shared/session';
import { Card, LinkButton, Loaded, PageHead, useLoad, useTitle } from '../../shared/ui';
import { TournamentList } from '../tournaments';
import './clubs.css';
import text from './clubs.en.json';
import { Invitation } from './Invitation';
import { Joining } from './Joining';
import { Ladder } from './Ladder';
import { Members } from './Members';
import type { PartProps } from './part';
import { isMember, isOfficer } from './ranks';
import { Requests } from './Requests';
import { Settings } from './Settings';

const refreshEveryMs = 15_000;

/** Null if there is none, so that a club that is deleted meanwhile leaves the screen. */
function find(id: string): Promise<Club | null> {
  return clubs.read(id).catch((error: unknown) => {
    if (hasCode(error, 'unknown_club')) return null;
    throw error;
  });
}

function Tournaments({ club }: { club: Club }) {
  const make = isOfficer(club.rank) && (
    <LinkButton size="small" icon="plus" href={`/tournaments/new?club=${club.id}`}>
      {text.newTournament}
    </LinkButton>
  );
  return (
    <Card title={text.tournaments} aside={make}>
      <TournamentList key={club.name} club={club.id} />
    </Card>
  );
}

function Parts(props: PartProps) {
  const { id, name, about, members, rank, created_at } = props.club;
  useTitle(name);
  return (
    <>
      <PageHead title={name} detail={text.since({ members, date: formatDate(created_at) })} />
      {about && <p dir="auto">{about}</p>}
      {!isMember(rank) && <Joining {...props} />}
      <Requests {...props} />
      {isMember(rank) && <Tournaments club={props.club} />}
      <Invitation {...props} />
      {isMember(rank) && <Ladder club={id} />}
      <Members {...props} />
      <Settings {...props} />
    </>
  );
}

function OneClub({ id }: { id: string }) {
  // A request to join, and its acceptance, each bring a letter.
  const club = useLoad(() => find(id), [player.value?.id, inbox.value.unread], {
    keep: true,
    everyMs: refreshEveryMs,
  });
  if (club.data === null) return <NotFoundPage detail={text.notFound} />;
  return (
    <div class="page page-medium club">
      <Loaded load={club} rows={6}>
        {(data) => data && <Parts club={data} reload={club.retry} />}
      </Loaded>
    </div>
  );
}

export function ClubPage({ id }: { id: string }) {
  return <OneClub key={id} id={id} />;
}
