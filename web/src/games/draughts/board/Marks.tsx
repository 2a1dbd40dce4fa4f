// The way that the last move took, and where it captured.
import { Tint, Trail } from '../../../shared/chequered/Marks';
import { centreOf, type View } from '../../../shared/chequered/view';
import { pathOf, takenBy, type Route } from '../rules/types';

export function LastMove({ move, view }: { move: Route; view: View }) {
  const crosses = takenBy(move).map((square) => {
    const { x, y } = centreOf(square, view);
    return `M${x - 0.12} ${y - 0.12}l.24 .24m0 -.24l-.24 .24`;
  });
  const squares = new Set([...pathOf(move), ...(move.line ?? [])]);
  return (
    <>
      <Tint kind="mark-last" squares={[...squares]} view={view} />
      {crosses.length > 0 && <Trail kind="mark-trail-last" squares={pathOf(move)} view={view} />}
      {crosses.length > 0 && <path class="mark-taken" d={crosses.join('')} />}
    </>
  );
}
