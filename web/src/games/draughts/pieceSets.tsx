// The looks of the pieces, for the preferences. board/pieces.css has the pictures.
import type { PieceSets } from '../../shared/game/game';
import { PieceView } from './board/PieceView';
import text from './pieceSets.en.json';

export const pieceSets: PieceSets = {
  label: text.label,
  names: text.names,
  sample: [
    <PieceView side="black" kind="man" />,
    null,
    null,
    <PieceView side="white" kind="king" />,
  ],
};
