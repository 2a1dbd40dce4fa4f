// /puzzles: the choice of a game, and every way to its puzzles.
import { useEffect, useState } from 'preact/hooks';
import { findGame, groupedOptions, shortGameName } from '../../games';
import type { GameId } from '../../shared/api';
import { formatRating } from '../../shared/messages/format';
import linksText from '../../shared/messages/links.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import {
  Card,
  EmptyState,
  Icon,
  LinkButton,
  Loaded,
  PageHead,
  Select,
  useLoad,
  useTitle,
  type IconName,
} from '../../shared/ui';
import { puzzles, type Offer, type Theme } from './api';
import { chosenOffer, pickedGame } from './chosen';
import { gatherMistakes, mistakes } from './keptMistakes';
import { dueAmong } from './mistakes';
import { progressIn } from './progress';
import text from './puzzles.en.json';
import { bestRunIn } from './results';
import { offers, stockUp } from './supply';

const themes = Object.keys(text.themes) as Theme[];

function Standing({ game }: { game: GameId }) {
  const progress = progressIn(game);
  if (!progress?.tried) return <p class="muted small">{text.noRating}</p>;
  return (
    <p class="puzzle-standing figures">
      <span class="visually-hidden">{text.yourRating} </span>
      <strong>{formatRating(progress.rating, progress.provisional)}</strong>{' '}
      <span class="muted small">{text.tally(progress)}</span>
    </p>
  );
}

function Stream({ offer }: { offer: Offer }) {
  const { game } = offer;
  const [picked, setTheme] = useState<Theme | ''>('');
  const counts: Partial<Record<string, number>> = offer.themes;
  const offered = themes.filter((one) => counts[one]);
  const theme = offered.find((one) => one === picked);
  useEffect(() => void stockUp(game, theme).catch(() => undefined), [game, theme]);
  const games = offers.value.filter((one) => findGame(one.game)?.analysis);
  return (
    <>
      <Standing game={game} />
      <div class="field-pair">
        <Select
          label={text.game}
          options={groupedOptions(
            games.map((one) => ({ value: one.game, label: shortGameName(one.game) })),
          )}
          value={game}
          onChange={(id) => (pickedGame.value = id)}
        />
        <Select<Theme | ''>
          label={text.theme}
          options={[
            { value: '', label: text.anyTheme },
            ...offered.map((value) => ({ value, label: text.themes[value] })),
          ]}
          value={theme ?? ''}
          onChange={setTheme}
        />
      </div>
      <LinkButton
        variant="primary"
        size="large"
        href={addresses.puzzles('rated', game) + (theme ? `?theme=${theme}` : '')}
      >
        {text.start}
      </LinkButton>
    </>
  );
}

function Way(props: { icon: IconName; href: string; title: string; detail: string }) {
  return (
    <li>
      <Icon name={props.icon} />
      <span class="row-main">
        <a class="row-link" href={props.href}>
          {props.title}
        </a>
        <span class="row-detail">{props.detail}</span>
      </span>
      <Icon name="forward" />
    </li>
  );
}

function Ways({ game }: { game?: GameId }) {
  useLoad(gatherMistakes, []);
  const due = dueAmong(mistakes.value, Date.now()).length;
  const best = game ? bestRunIn(game) : 0;
  return (
    <ul class="rows">
      {game && (
        <>
          <Way
            icon="bulb"
            href={addresses.puzzles('daily', game)}
            title={text.daily}
            detail={text.dailyDetail}
          />
          <Way
            icon="clock"
            href={addresses.puzzles('run', game)}
            title={text.run.title}
            detail={best > 0 ? text.run.best({ score: best }) : text.run.detail}
          />
        </>
      )}
      <Way
        icon="undo"
        href="/puzzles/mistakes"
        title={text.mistakes.title}
        detail={due > 0 ? text.mistakes.due({ mistakes: due }) : text.mistakes.detail}
      />
      <Way icon="folder" href="/puzzles/file" title={text.file.title} detail={text.file.detail} />
    </ul>
  );
}

export function Menu() {
  const load = useLoad(async () => (offers.value = await puzzles.offers()), []);
  const offer = chosenOffer(offers.value);
  useTitle(linksText.puzzles);
  return (
    <div class="page page-narrow">
      <PageHead title={linksText.puzzles} />
      <Card title={text.rated}>
        {offer ? (
          <Stream offer={offer} />
        ) : (
          <Loaded load={load}>{() => <EmptyState icon="bulb" title={text.noneOnSite} />}</Loaded>
        )}
      </Card>
      <Card>
        <Ways game={offer?.game} />
      </Card>
      {player.value?.guest && offer && progressIn(offer.game) && (
        <LinkButton href={addresses.signUp('/puzzles')}>{text.signUp}</LinkButton>
      )}
    </div>
  );
}
