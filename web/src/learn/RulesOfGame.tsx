// The rules of one variant, beside its starting position.
import type { VariantId } from '../api';
import { BoardView } from '../board/BoardView';
import { choose } from '../lobby/choice';
import { learnText as text } from '../messages/learn';
import { variantSummaries } from '../messages/variants';
import type { Rules, Variant } from '../rules/variant';
import { LinkButton, useTitle } from '../ui';
import { chaptersOf, type Chapter } from './chapters';
import { GameLinks } from './GameLinks';

function ChapterView({ id, title, lead, rules }: Chapter) {
  return (
    <section id={id} class="stack-tight">
      <h2>{title}</h2>
      {lead && <p>{lead}</p>}
      <ul class="rule-list">
        {rules.map((rule) => (
          <li key={rule.text}>
            {rule.text} {rule.isHouseRule && <span class="badge">{text.houseRule}</span>}
          </li>
        ))}
      </ul>
      {rules.some((rule) => rule.isHouseRule) && (
        <p class="muted small">{text.houseRuleMeaning}</p>
      )}
    </section>
  );
}

export function RulesOfGame({ rules, variant }: { rules: Rules; variant: Variant }) {
  const game = variant.id as VariantId;
  const others = (Object.keys(variantSummaries) as VariantId[]).filter((other) => other !== game);
  const { layout, first, position } = variant;
  useTitle(text.titleOf(variant.name));
  return (
    <>
      <div class="stack">
        <div class="stack-tight">
          <h1>{text.titleOf(variant.name)}</h1>
          <p class="muted">{variantSummaries[game]}</p>
        </div>
        <div class="row">
          <LinkButton variant="primary" href="/" onClick={() => choose({ game })}>
            {text.play}
          </LinkButton>
          <LinkButton icon="eye" href={`/watch?game=${game}`}>
            {text.watch}
          </LinkButton>
        </div>
      </div>
      <div class="rules-of-game">
        <figure class="rules-diagram stack-tight">
          <BoardView layout={layout} bottom={first} pieces={position().pieces} labels="centres" />
          <figcaption class="muted small">{text.diagram(first)}</figcaption>
        </figure>
        <div class="rules-chapters">
          {chaptersOf(variant).map((chapter) => (
            <ChapterView key={chapter.id} {...chapter} />
          ))}
        </div>
      </div>
      <h2>{text.otherGames}</h2>
      <GameLinks rules={rules} games={others} />
    </>
  );
}
