// The marks of a board that is played on: the move being entered, and a hint.
import './marks.css';
import type { MoveEntry } from '../board/entry';
import type { Cell } from '../board/geometry';
import { hintsShown } from '../preferences/preferences';
import { Discs, Tint, Trail } from './Marks';
import type { View } from './view';

/** An arrow over the pieces, along the whole way of a move. */
export function Hint({ path, view }: { path: readonly Cell[]; view: View }) {
  const { size } = view.layout;
  return (
    <svg class="board-layer board-hint" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <marker id="hint-head" viewBox="0 0 4 4" refX="2" refY="2" orient="auto">
        <path d="M0 0 4 2 0 4z" />
      </marker>
      <Trail kind="mark-hint" squares={path} view={view} />
    </svg>
  );
}

interface EntryMarksProps {
  entry: MoveEntry;
  view: View;
  /** A target that has a piece on it is ringed, since a dot would be hidden. */
  pieces?: ReadonlyMap<Cell, unknown>;
}

export function EntryMarks({ entry, view, pieces }: EntryMarksProps) {
  const [path, premove] = [entry.path.value, entry.premove.value];
  const forced = entry.forced.filter((square) => square !== entry.held);
  const { next, ends } = hintsShown.value ? entry.targets.value : { next: [], ends: [] };
  const empty = next.filter((square) => !pieces?.has(square));
  const taken = next.filter((square) => pieces?.has(square));
  return (
    <g class={entry.isTurn ? 'marks-now' : 'marks-ahead'}>
      {/* A new key with each note starts the pulse again. */}
      <g key={entry.note.value} class={entry.note.value ? 'marks-urgent' : undefined}>
        <Tint kind="mark-forced-square" squares={forced} view={view} />
      </g>
      <Tint kind="mark-held" squares={[...new Set(path)]} view={view} />
      {entry.underWay && <Trail kind="mark-trail-held" squares={path} view={view} />}
      {premove && <Tint kind="mark-held" squares={premove} view={view} />}
      {premove && <Trail kind="mark-trail-held" squares={premove} view={view} />}
      <Discs kind="mark-forced" squares={forced} view={view} radius={0.455} />
      <Discs kind="mark-next" squares={empty} view={view} radius={0.17} />
      <Discs kind="mark-occupied" squares={taken} view={view} radius={0.45} />
      <Discs kind="mark-end" squares={ends} view={view} radius={0.3} />
    </g>
  );
}
