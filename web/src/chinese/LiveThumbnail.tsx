// A small star that follows a match. It is a picture: the link around it carries the name.
import '../match/thumbnail.css';
import type { Snapshot } from '../api';
import { useFollower } from '../match/useFollower';
import { starAt } from '../star/line';
import { useStarRules } from '../star/load';
import type { StarRules } from '../star/rules';
import { StarView } from '../star/StarView';
import { useStarLine } from './useStarLine';

function MovingStar({ snapshot, rules }: { snapshot: Snapshot; rules: StarRules }) {
  const line = useStarLine(rules, snapshot);
  const position = starAt(line, line.moves.length);
  return (
    <StarView
      star={rules.star}
      bottom={position.colourOf(0)}
      pegs={position.pegs}
      route={line.moves.at(-1)?.route}
    />
  );
}

/** Fills its container's width, with seat 0 at the bottom. */
export function LiveThumbnail({ snapshot }: { snapshot: Snapshot }) {
  const { rules } = useStarRules();
  const follower = useFollower(snapshot.id, { preview: true, seed: snapshot });
  const current = follower.snapshot.value ?? snapshot;
  return (
    <div class="live-thumbnail">
      {rules && <MovingStar key={current.id} snapshot={current} rules={rules} />}
    </div>
  );
}
