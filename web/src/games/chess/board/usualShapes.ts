// The paths of the usual pieces. The server draws its pictures from the same file.
import table from '../../../../../pieces/chess.tsv?raw';
import type { Kind } from '../rules/types';

const rows = table.split('\n').map((row) => row.split('\t'));

export function usualShape(kind: Kind) {
  const [, body, over, lines = ''] = rows.find(([name]) => name === kind) ?? [];
  return { body, over, lines };
}
