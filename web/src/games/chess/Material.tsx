// What one side has that the other lacks, and by how much it leads.
import { opponentOf, type Side } from '../../shared/chequered/view';
import { formatList } from '../../shared/messages/format';
import { PieceView } from './board/PieceView';
import text from './play.en.json';
import type { Position } from './rules/position';
import { kinds, type Kind } from './rules/types';

export function Material({ side, position }: { side: Side; position: Position }) {
  const pieces = [...position.pieces.values()];
  const surplusOf = (kind: Kind) =>
    pieces.reduce(
      (sum, piece) => sum + (piece.kind === kind ? (piece.side === side ? 1 : -1) : 0),
      0,
    );
  const extra = kinds.filter((kind) => kind !== 'king').filter((kind) => surplusOf(kind) > 0);
  if (extra.length === 0) return null;

  const lead = side === 'white' ? position.facts.lead : -position.facts.lead;
  const counts = extra.map((kind) => text.extra[kind]({ pieces: surplusOf(kind) }));
  const icons = extra.flatMap((kind) =>
    Array.from({ length: surplusOf(kind) }, (_, index) => (
      <span key={`${kind}${index}`} class="piece-icon">
        <PieceView side={opponentOf(side)} kind={kind} />
      </span>
    )),
  );
  const label = text.material({ pieces: formatList(counts), lead: Math.max(lead, 0) });
  return (
    <span class="material" role="img" aria-label={label}>
      {icons}
      {lead > 0 && <span class="figures">{text.lead({ lead })}</span>}
    </span>
  );
}
