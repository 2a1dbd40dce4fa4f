// One recorded game in a list: who played it, where and when, and how it ended.
import { Fragment } from 'preact';
import { findGame } from '../../games';
import type { LibraryGame } from '../../shared/api/library';
import { withElements } from '../../shared/messages/say';
import { dateInWords } from './dates';
import './row.css';
import text from './row.en.json';

type Tags = Pick<LibraryGame, 'first' | 'second' | 'event' | 'date' | 'score'>;

interface GameRowProps {
  game: string;
  tags: Tags;
  href: string;
  /** What else to say of it, after its event and date. */
  facts: string[];
}

/** A record has a question mark for what is not known. */
const known = (tag: string) => (tag === '?' ? '' : tag);

function scoreInWords(game: string, score: Tags['score']): string {
  if (score === 'draw') return text.draw;
  const side = score !== 'unknown' && findGame(game)?.sides(2)[score === 'first' ? 0 : 1];
  return side ? text.won({ side }) : text.noResult;
}

export function GameRow({ game, tags, href, facts }: GameRowProps) {
  const name = (tag: string) => <bdi>{known(tag) || text.unnamed}</bdi>;
  const details = [known(tags.event), dateInWords(tags.date), ...facts].filter(Boolean);
  return (
    <li>
      <span class="row-main game-row">
        <a class="row-link" href={href}>
          {withElements(text.players, { first: name(tags.first), second: name(tags.second) })}
        </a>
        <span class="row-detail">
          {details.map((detail, at) => (
            <Fragment key={at}>
              {at > 0 && ' · '}
              <bdi>{detail}</bdi>
            </Fragment>
          ))}
        </span>
      </span>
      <span class="badge">{scoreInWords(game, tags.score)}</span>
    </li>
  );
}
