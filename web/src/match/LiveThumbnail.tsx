// A small board that follows a match. It is a picture: the link around it carries the name.
import type { Snapshot } from '../api';
import { BoardView } from '../board/BoardView';
import { positionAt } from '../rules/line';
import { useRules } from '../rules/load';
import { useLine } from '../rules/useLine';
import type { Variant } from '../rules/variant';
import './thumbnail.css';
import { useFollower } from './useFollower';

function MovingBoard({ snapshot, variant }: { snapshot: Snapshot; variant: Variant }) {
  const line = useLine(variant, snapshot.start_fen, snapshot.moves);
  return (
    <BoardView
      layout={variant.layout}
      bottom={variant.first}
      pieces={positionAt(line, line.moves.length).pieces}
      lastMove={line.moves.at(-1)}
    />
  );
}

/** Fills its container's width, with seat 0 at the bottom. */
export function LiveThumbnail({ snapshot }: { snapshot: Snapshot }) {
  const { rules } = useRules();
  const follower = useFollower(snapshot.id, { preview: true, seed: snapshot });
  const current = follower.snapshot.value ?? snapshot;
  return (
    <div class="live-thumbnail">
      {rules && <MovingBoard key={current.id} snapshot={current} variant={rules(current.game)} />}
    </div>
  );
}
