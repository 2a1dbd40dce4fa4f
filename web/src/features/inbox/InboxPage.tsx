// /inbox: challenges, news of the player's matches, tournaments and clubs, and notices.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { gameName } from '../../games';
import { connection, type Letter } from '../../shared/api';
import { people } from '../../shared/api/people';
import { formatAgo } from '../../shared/messages/format';
import linksText from '../../shared/messages/links.en.json';
import playersText from '../../shared/messages/players.en.json';
import { subject } from '../../shared/messages/players';
import { withElements } from '../../shared/messages/say';
import { summaryOf } from '../../shared/messages/terms';
import { addresses } from '../../shared/navigation/addresses';
import { PlayerLink, PlayerLinks } from '../../shared/navigation/PlayerLink';
import { inbox, player, turns } from '../../shared/session';
import { Card, EmptyState, LinkButton, Loaded, Pager, useLoad, usePaging } from '../../shared/ui';
import { OwnPage } from '../profile';
import { SlowSettings } from '../slow';
import { Challenged } from './Challenged';
import text from './inbox.en.json';

function verdictOf({ cancelled, result, seat }: NonNullable<Letter['match']>): string {
  if (cancelled) return playersText.calledOff;
  if (result?.winner === null) return playersText.drawn;
  return result?.winner === seat ? playersText.won(subject(null)) : playersText.lost;
}

function headlineOf({ kind, from, match, about }: Letter): ComponentChildren {
  const title = about && <bdi>{about.name}</bdi>;
  if (kind === 'tournament' && title) return withElements(text.started, { tournament: title });
  if (kind === 'club_accepted' && title) return withElements(text.acceptedInto, { club: title });
  if (kind === 'study_hidden' && title) return withElements(text.hid, { study: title });
  if (kind === 'club_request' && title && from)
    return withElements(text.asksToJoin, { name: <PlayerLink to={from} />, club: title });
  if (kind === 'challenge')
    return from && withElements(text.missed, { name: <PlayerLink to={from} /> });
  if (kind !== 'result') return text.notices[kind];
  if (match?.result?.reason === 'declined') return text.declined;
  return match && text.endedAway({ verdict: verdictOf(match) });
}

function wayTo(kind: Letter['kind'], id: string) {
  if (kind === 'tournament')
    return { href: addresses.tournament(id), children: text.seeTournament };
  if (kind === 'study_hidden') return { href: addresses.study(id), children: text.seeStudy };
  return { href: addresses.club(id), children: text.seeClub };
}

function Row({ letter, isNew }: { letter: Letter; isNew: boolean }) {
  const { kind, match, about, at } = letter;
  const hasPlay = kind !== 'challenge' && match && match.others.length > 0;
  return (
    <li class="letter">
      <div class="row-main">
        <strong>
          {headlineOf(letter)} {isNew && <span class="badge good">{text.new}</span>}
        </strong>
        {letter.text && (
          <p>
            <bdi>{letter.text}</bdi>
          </p>
        )}
        {hasPlay && (
          <span class="small">
            {withElements(playersText.against, { names: <PlayerLinks to={match.others} /> })}
          </span>
        )}
        <span class="row-detail">
          {match && `${summaryOf(gameName(match.game), match)} · `}
          <time dateTime={new Date(at).toISOString()}>
            {formatAgo(at, connection.serverNow())}
          </time>
        </span>
      </div>
      {hasPlay && (
        <LinkButton size="small" href={addresses.match(match.id)}>
          {text.see}
        </LinkButton>
      )}
      {about && <LinkButton size="small" {...wayTo(kind, about.id)} />}
    </li>
  );
}

function Letters({ letters }: { letters: Letter[] }) {
  // They stay marked for as long as the page is open.
  const wereUnread = useRef(new Set<number>()).current;
  const unread = letters.filter(({ read }) => !read).map(({ id }) => id);
  for (const id of unread) wereUnread.add(id);
  useEffect(() => {
    if (unread[0]) people.markRead({ through: unread[0] }).catch(() => undefined);
  }, [unread[0]]);

  return (
    <ul class="rows">
      {letters.map((letter) => {
        const waiting = inbox.value.challenges.find(({ match }) => match === letter.match?.id);
        return waiting ? (
          <li key={letter.id}>
            <Challenged challenge={waiting} />
          </li>
        ) : (
          <Row key={letter.id} letter={letter} isNew={wereUnread.has(letter.id)} />
        );
      })}
    </ul>
  );
}

export function InboxPage() {
  const [me, paging] = [player.value?.id, usePaging()];
  const page = useLoad(
    async () => (me ? people.letters(paging) : { letters: [], total: 0 }),
    [me, paging, inbox.value, turns.value],
    { keep: true },
  );
  return (
    <OwnPage title={linksText.inbox}>
      <Card>
        <Loaded load={page}>
          {({ letters, total }) =>
            total === 0 ? (
              <EmptyState icon="letter" title={text.empty} detail={text.emptyDetail} />
            ) : (
              <>
                <Letters letters={letters} />
                <Pager total={total} />
              </>
            )
          }
        </Loaded>
      </Card>
      {me && <SlowSettings />}
    </OwnPage>
  );
}
