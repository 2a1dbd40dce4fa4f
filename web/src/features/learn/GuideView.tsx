// One game's page: what it is, a contents list, its own chapters, and those that all games share.
import type { ComponentChildren } from 'preact';
import { choose } from '../../games';
import type { Game } from '../../shared/game/game';
import type { Guide, Topic } from '../../shared/lessons/guide';
import { addresses } from '../../shared/navigation/addresses';
import { useFigures } from '../../shared/session/useFigures';
import { LinkButton, Loaded, useTitle } from '../../shared/ui';
import { sharedChapters } from './everyMatch';
import { OtherGames } from './GameLinks';
import text from './learn.en.json';

function RuleList({ rules, isOrdered, after }: NonNullable<Topic['list']>) {
  const List = isOrdered ? 'ol' : 'ul';
  return (
    <>
      <List class="rule-list">
        {rules.map((rule) => (
          <li key={rule.text}>
            {rule.text} {rule.isOurs && <span class="badge">{text.ourRule}</span>}
          </li>
        ))}
      </List>
      {after && <p>{after}</p>}
      {rules.some((rule) => rule.isOurs) && <p class="muted small">{text.ourRuleMeaning}</p>}
    </>
  );
}

function Topics({ topics }: { topics: Topic[] }) {
  return topics.map(({ title, paragraphs, list, diagrams }, index) => (
    <div key={index} class="topic">
      {title && <h3>{title}</h3>}
      {paragraphs.map((paragraph, at) => (
        <p key={at}>{paragraph}</p>
      ))}
      {list && <RuleList {...list} />}
      {diagrams}
    </div>
  ));
}

function Section(props: { id: string; title: string; children: ComponentChildren }) {
  return (
    <section id={props.id} class="chapter">
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

interface GuideProps {
  game: Game;
  guide: Guide;
}

function Opening({ game: { id: game, name }, guide }: GuideProps) {
  const facts = [
    [text.kind, guide.kind],
    [text.players, guide.players],
    [text.length, guide.length],
  ];
  return (
    <div class="rules-opening stack">
      <h1>{text.titleOf({ game: name })}</h1>
      <section class="rules-brief" aria-labelledby="in-brief">
        <h2 id="in-brief">{text.inBrief}</h2>
        <RuleList isOrdered rules={guide.inBrief.map((line) => ({ text: line }))} />
      </section>
      <div class="row">
        <LinkButton variant="primary" href="/" onClick={() => choose({ game })}>
          {text.play}
        </LinkButton>
        <LinkButton icon="chip" href={addresses.computer(game)}>
          {text.practise}
        </LinkButton>
        <LinkButton icon="eye" href={`/watch?game=${game}`}>
          {text.watch}
        </LinkButton>
      </div>
      <dl class="rules-facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt class="muted small">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{guide.about}</p>
    </div>
  );
}

export function GuideView({ game, guide }: GuideProps) {
  useTitle(text.titleOf({ game: game.name }));
  const currentValues = useFigures();
  const others = { id: 'other-games', title: text.otherGames };
  return (
    <div class="rules-page">
      <Opening game={game} guide={guide} />
      <nav class="rules-contents" aria-labelledby="contents">
        <h2 id="contents">{text.contents}</h2>
        <ol class="plain-list">
          {[...guide.chapters, ...sharedChapters, others].map(({ id, title }) => (
            <li key={id}>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
        </ol>
      </nav>
      <article>
        {guide.chapters.map(({ id, title, topics }) => (
          <Section key={id} id={id} title={title}>
            <Topics topics={topics} />
          </Section>
        ))}
        {sharedChapters.map(({ id, title, topicsWith }) => (
          <Section key={id} id={id} title={title}>
            <Loaded load={currentValues}>
              {({ figures }) => <Topics topics={topicsWith(figures)} />}
            </Loaded>
          </Section>
        ))}
        <Section {...others}>
          <OtherGames besides={game.id} />
        </Section>
      </article>
    </div>
  );
}
