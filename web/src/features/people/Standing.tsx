// On another player's profile: where they are, the score between the two, and what can be done.
import { useSignal } from '@preact/signals';
import type { Named } from '../../shared/api';
import { people } from '../../shared/api/people';
import { addresses } from '../../shared/navigation/addresses';
import { ensurePlayer, player } from '../../shared/session';
import { Button, Card, LinkButton, Loaded, Problem, useAction, useLoad } from '../../shared/ui';
import { BlockOrReport } from './BlockOrReport';
import text from './people.en.json';
import { Presence } from './Person';

const refreshEveryMs = 10_000;

export function Standing({ who }: { who: Named }) {
  const me = player.value;
  const standing = useLoad(() => people.standing(who.id), [who.id, me?.id], {
    everyMs: refreshEveryMs,
    keep: true,
  });
  const isAsking = useSignal(false);
  const follow = useAction(async () => {
    await ensurePlayer();
    await people.follow(who.id, !standing.data?.following);
    standing.retry();
  });
  const remedies = text.blockOrReport({ name: who.name });
  return (
    <Card>
      <Loaded load={standing} rows={2}>
        {({ banned, blocked, following, score, ...where }) => (
          <>
            <div>
              {banned ? <span class="badge">{text.banned}</span> : <Presence of={where} />}
              <p class="small figures">
                {score.wins + score.draws + score.losses > 0 ? text.score(score) : text.noScore}{' '}
                {blocked && text.isBlocked}
              </p>
            </div>
            <Problem of={follow} />
            <div class="row">
              {!banned && !blocked && (
                <>
                  <LinkButton variant="primary" href={addresses.challenge(who.id)}>
                    {text.challenge}
                  </LinkButton>
                  <Button busy={follow.busy} onClick={follow.run}>
                    {following ? text.unfollow : text.follow}
                  </Button>
                </>
              )}
              {where.match && (
                <LinkButton icon="eye" href={addresses.match(where.match)}>
                  {text.watch}
                </LinkButton>
              )}
              {me && me.role !== 'none' && (
                <LinkButton href={addresses.moderate(who.id)}>{text.moderate}</LinkButton>
              )}
              <Button
                variant="quiet"
                icon="flag"
                aria-label={remedies}
                onClick={() => (isAsking.value = true)}
              >
                {text.remedies}
              </Button>
            </div>
          </>
        )}
      </Loaded>
      {isAsking.value && (
        <BlockOrReport
          who={who}
          onChange={standing.retry}
          onClose={() => (isAsking.value = false)}
        />
      )}
    </Card>
  );
}
