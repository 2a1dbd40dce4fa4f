import type { Guide } from '../../shared/lessons/guide';
import { briefOf } from './lessons/brief';
import { chaptersOf, type Picture } from './lessons/chapters';
import { LessonDiagram, SetupDiagram } from './lessons/DraughtsDiagram';
import introsText from './lessons/intros.en.json';
import rulesText from './lessons/rules.en.json';
import { loadVariant } from './rules/load';
import type { VariantId } from './variants';

export async function loadGuide(id: VariantId): Promise<Guide> {
  const variant = await loadVariant(id);
  const draw = (picture: Picture) =>
    picture === 'setup' ? (
      <SetupDiagram variant={variant} />
    ) : (
      <LessonDiagram variant={variant} lesson={picture} />
    );
  return {
    inBrief: briefOf(variant),
    ...introsText[id],
    kind: rulesText.kind({ size: variant.layout.size }),
    players: rulesText.players,
    chapters: chaptersOf(variant).map((chapter) => ({
      ...chapter,
      topics: chapter.topics.map((topic) => ({ ...topic, diagrams: topic.diagrams?.map(draw) })),
    })),
  };
}
