// The place of a small moving board, whose code is fetched once it is scrolled into view.
import './watch.css';
import { useErrorBoundary } from 'preact/hooks';
import { findGame } from '../../games';
import { preload } from '../../shared/loading/lazy';
import { useLoad, useSeen } from '../../shared/ui';
import type { ThumbnailProps } from './LiveThumbnail';

/** A sliver, such as lies under a phone's tab bar, is not worth the download. */
const noticedShare = 0.25;

export function LivePicture(props: ThumbnailProps) {
  const [wasSeen, frame] = useSeen(noticedShare);
  const { data: code } = useLoad(async () => {
    if (!wasSeen) return null;
    preload(findGame(props.game)?.thumbnail);
    return import('./LiveThumbnail');
  }, [wasSeen]);
  // The list is of use without its pictures.
  const fault: unknown = useErrorBoundary((cause) => reportError(cause))[0];
  return (
    <div ref={frame} class="live-picture">
      {code && !fault && <code.LiveThumbnail {...props} />}
    </div>
  );
}
