/**
 * Tells the styles the themes, and whether things may move. web/appearance.ts copies this function
 * into a script that runs before the first paint, so it can use nothing from outside itself. The
 * styles give a board or pieces that they don't know the usual look.
 */
export function applyAppearance(
  theme: unknown,
  animated: unknown,
  board: unknown,
  pieces: unknown,
): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const chosen = theme === 'light' || theme === 'dark' ? theme : system;
  const { dataset } = document.documentElement;
  dataset.theme = chosen;
  dataset.motion = animated === false ? 'reduced' : 'system';
  dataset.board = String(board);
  dataset.pieces = Object.entries(pieces ?? {})
    .map((choice) => choice.join('-'))
    .join(' ');
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
    meta.dataset.theme ??= meta.media.includes('dark') ? 'dark' : 'light';
    meta.media = meta.dataset.theme === chosen ? 'all' : 'not all';
  }
}
