// /people: finding players, and those whom the player follows or has blocked.
import type { Named } from '../../shared/api';
import { people } from '../../shared/api/people';
import { player } from '../../shared/session';
import {
  Button,
  Card,
  EmptyState,
  Loaded,
  PageHead,
  Problem,
  useAction,
  useLoad,
  useTitle,
} from '../../shared/ui';
import { useFollowed } from './Friends';
import text from './people.en.json';
import { Followed, Person } from './Person';
import { Search } from './Search';

function Blocked({ who, onUnblocked }: { who: Named; onUnblocked: () => void }) {
  const unblock = useAction(() => people.block(who.id, false).then(onUnblocked));
  return (
    <Person who={who}>
      <Problem of={unblock} />
      <Button
        size="small"
        busy={unblock.busy}
        aria-label={text.unblockPlayer({ name: who.name })}
        onClick={unblock.run}
      >
        {text.unblock}
      </Button>
    </Person>
  );
}

export function PeoplePage() {
  useTitle(text.title);
  const me = player.value?.id;
  const followed = useFollowed();
  const blocks = useLoad(async () => (me ? (await people.blocks()).players : []), [me]);
  return (
    <div class="page page-medium">
      <PageHead title={text.title} />
      <Card>
        <Search />
      </Card>
      <Card title={text.following}>
        <Loaded load={followed}>
          {(players) =>
            players.length > 0 ? (
              <Followed
                players={players.toSorted((a, b) => Number(b.online) - Number(a.online))}
              />
            ) : (
              <EmptyState icon="person" title={text.noFollowed} detail={text.noFollowedDetail} />
            )
          }
        </Loaded>
      </Card>
      {Boolean(blocks.data?.length) && (
        <Card title={text.blocked}>
          <ul class="rows">
            {blocks.data?.map((who) => (
              <Blocked key={who.id} who={who} onUnblocked={blocks.retry} />
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}
