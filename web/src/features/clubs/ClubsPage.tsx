// /clubs: the player's own clubs, finding others, and making one.
import { useSignal } from '@preact/signals';
import { useLocation } from 'preact-iso';
import type { Got } from '../../shared/api';
import { clubs, type ClubText } from '../../shared/api/clubs';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import {
  Button,
  Card,
  EmptyState,
  Field,
  LinkButton,
  Loaded,
  PageHead,
  Pager,
  useLoad,
  usePaging,
  useTitle,
} from '../../shared/ui';
import './clubs.css';
import text from './clubs.en.json';
import { TextDialog } from './TextDialog';

function ClubRows({ listed }: { listed: Got<'/clubs'>['clubs'] }) {
  return (
    <ul class="rows">
      {listed.map(({ id, name, about, members, rank }) => (
        <li key={id}>
          <span class="row-main">
            <a class="row-link club-name" href={addresses.club(id)}>
              <bdi>{name}</bdi>
            </a>
            <span class="row-detail truncate">
              {text.memberCount({ members })}
              {about && (
                <>
                  {' '}
                  · <bdi>{about}</bdi>
                </>
              )}
            </span>
          </span>
          {rank && <span class="badge">{text.ranks[rank]}</span>}
        </li>
      ))}
    </ul>
  );
}

function OwnClubs({ me }: { me: number }) {
  const own = useLoad(() => clubs.list({ mine: true, limit: 100 }), [me]).data?.clubs ?? [];
  if (own.length === 0) return null;
  return (
    <Card title={text.yours}>
      <ClubRows listed={own} />
    </Card>
  );
}

function AllClubs() {
  const typed = useSignal('');
  const [q, paging] = [typed.value.trim(), usePaging()];
  const found = useLoad(() => clubs.list({ q, ...paging }), [q, paging, player.value?.id], {
    keep: true,
  });
  const note = q && found.data ? text.found({ clubs: found.data.total }) : undefined;
  return (
    <Card title={text.all}>
      <div role="search">
        <Field label={text.find} value={typed} note={note} />
      </div>
      <Loaded load={found}>
        {({ clubs: listed, total }) => (
          <>
            {total > 0 && <ClubRows listed={listed} />}
            {total === 0 && !q && <EmptyState icon="person" title={text.none} />}
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function ClubsPage() {
  useTitle(text.title);
  const { path, route } = useLocation();
  const me = player.value;
  const isMaking = useSignal(false);
  const make = async (words: ClubText) => route(addresses.club((await clubs.create(words)).id));
  return (
    <div class="page page-medium">
      <PageHead title={text.title} detail={text.intro}>
        {me?.guest === false && (
          <Button variant="primary" icon="plus" onClick={() => (isMaking.value = true)}>
            {text.make}
          </Button>
        )}
        {(me === null || me?.guest) && (
          <LinkButton href={addresses.signUp(path)}>{text.signUpToMake}</LinkButton>
        )}
      </PageHead>
      {me?.guest === false && <OwnClubs me={me.id} />}
      <AllClubs />
      {isMaking.value && (
        <TextDialog
          title={text.make}
          submit={text.makeIt}
          save={make}
          onClose={() => (isMaking.value = false)}
        />
      )}
    </div>
  );
}
