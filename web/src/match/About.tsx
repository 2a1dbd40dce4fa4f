// The terms of the match and the way to its rules; afterwards also its reckoning and its record.
import { GuestNote } from '../account/GuestNote';
import type { Snapshot } from '../api';
import { BackingPanel } from '../coins';
import { formatMoment } from '../messages/format';
import { matchText as text } from '../messages/match';
import { termsText } from '../messages/terms';
import { Button, Card, Icon, LinkButton } from '../ui';
import { downloadOf, formOf } from './download';
import { isOver } from './events';
import { Reckoning } from './Reckoning';
import type { Sitting } from './sitting';
import type { Review } from './useReview';

function Record({ match, review }: { match: Snapshot; review: Review }) {
  const toggle = () => {
    if (review.isReplaying) {
      review.show(review.ply);
    } else {
      review.replay();
      scrollTo(0, 0);
    }
  };
  return (
    <div class="record row">
      <Button size="small" icon={review.isReplaying ? 'pause' : 'play'} onClick={toggle}>
        {review.isReplaying ? text.stopReplay : text.replay}
      </Button>
      <LinkButton size="small" icon="download" {...downloadOf(match)}>
        {text.download[formOf(match)]}
      </LinkButton>
    </div>
  );
}

export function About({ sitting, review }: { sitting: Sitting; review: Review }) {
  const { snapshot, game, seat } = sitting;
  const own = seat === null ? undefined : snapshot.seats[seat];
  const terms = [
    `${termsText.speed(snapshot.clock)} ${termsText.shortClock(snapshot.clock)}`,
    snapshot.rated ? termsText.rated : termsText.unrated,
    snapshot.start_fen && text.setPosition,
    isOver(snapshot) && formatMoment(snapshot.created_at),
  ];
  return (
    <div class="about stack">
      {!own && <BackingPanel snapshot={snapshot} />}
      <Card>
        <div>
          <h2>{game.name}</h2>
          <p class="muted small">{terms.filter(Boolean).join(' · ')}</p>
        </div>
        {own && isOver(snapshot) && <Reckoning sitting={sitting} own={own} />}
        {isOver(snapshot) && snapshot.moves.length > 0 && (
          <Record match={snapshot} review={review} />
        )}
        {game.analysis && (seat === null || isOver(snapshot)) && snapshot.moves.length > 0 && (
          <a class="about-rules small" href={game.analysis}>
            <Icon name="magnifier" /> {text.analyse}
          </a>
        )}
        <a class="about-rules small" href={`/how-to-play/${snapshot.game}`}>
          <Icon name="book" /> {text.rulesOf(game.name)}
        </a>
      </Card>
      {own?.rating_changes && <GuestNote />}
      {own && <BackingPanel snapshot={snapshot} />}
    </div>
  );
}
