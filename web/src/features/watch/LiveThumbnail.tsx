// A small board that follows a match. It is a picture: the link around it carries the name.
import { findGame } from '../../games';
import type { Snapshot } from '../../shared/api';
import { useFollower } from '../../shared/api/useFollower';
import { useLazy } from '../../shared/loading/lazy';

export interface ThumbnailProps {
  id: string;
  game: string;
  /** What is known of the match already. */
  seed?: Snapshot;
}

export function LiveThumbnail({ id, game, seed }: ThumbnailProps) {
  const Thumbnail = useLazy(findGame(game)?.thumbnail).value;
  const snapshot = useFollower(id, { preview: true, seed }).snapshot.value;
  return Thumbnail && snapshot ? <Thumbnail snapshot={snapshot} /> : null;
}
