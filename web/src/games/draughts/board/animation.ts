// Plays a Motion. The elements already stand where they end up, so an animation that is cut short
// or never runs leaves the board right, and input need not wait for it.
import { pieceElement, prefersStillness, travelFrames } from '../../../shared/board/travel';
import { centreOf, transformTo, type View } from '../../../shared/chequered/view';
import { stepMs, waysOf, type Motion } from './motion';

const fadeMs = 180;
const crowningMs = 320;
/** The same as `.piece-jumped`. */
const jumpedOpacity = 0.4;

/** Dims when it is jumped, and leaves when the move is over. */
function leave(element: Element, jumpedAt: number, endAt: number): void {
  const duration = endAt + fadeMs;
  const dimmedAt = Math.min(Math.max(jumpedAt, 0), endAt) / duration;
  const before = jumpedAt < 0 ? jumpedOpacity : 1;
  const frames = [
    { opacity: before },
    { opacity: before, offset: dimmedAt },
    { opacity: jumpedOpacity, offset: Math.min(dimmedAt + 60 / duration, endAt / duration) },
    { opacity: jumpedOpacity, offset: endAt / duration },
    { opacity: 0 },
  ];
  element.animate(frames, duration);
}

function crown(piece: Element, delay: number): void {
  const frames = [{ opacity: 0, transform: 'translateY(-45%) scale(1.3)' }, {}];
  const timing = { delay, duration: crowningMs, easing: 'cubic-bezier(.3, 1.3, .6, 1)' };
  piece.querySelector('.piece-crown')?.animate(frames, { ...timing, fill: 'backwards' });
}

/** `carried` says that the user's hand has already brought the piece to its square. */
export function animate(board: Element, motion: Motion, view: View, carried: boolean): void {
  const piece = pieceElement(board, motion.path.at(-1) ?? -1);
  if (!piece || prefersStillness()) return;
  const step = carried ? 0 : stepMs(motion);
  const duration = step * (motion.path.length - 1);
  const hop = motion.kind === 'jump' ? { lift: 0.18, scale: 1.22 } : null;
  for (const way of carried ? [] : waysOf(motion)) {
    const points = way.map((square) => centreOf(square, view));
    pieceElement(board, way.at(-1) ?? -1)?.animate(
      travelFrames(points, transformTo, hop),
      duration,
    );
  }
  if (motion.crowningStep >= 0) crown(piece, step * (motion.crowningStep + 1));
  for (const casualty of motion.casualties) {
    const element = board.querySelector(`[data-casualty="${casualty.square}"]`);
    if (element) leave(element, casualty.step < 0 ? -1 : step * (casualty.step + 0.5), duration);
  }
}
