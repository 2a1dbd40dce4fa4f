// Holds the place of a match's chat. Its code is fetched once it is in view, or someone speaks.
import { useEffect, useState } from 'preact/hooks';
import { connection, type Snapshot } from '../../shared/api';
import { later } from '../../shared/loading/Later';
import { useSeen } from '../../shared/ui';

const MatchChat = later(async () => (await import('./MatchChat')).MatchChat);

export function ChatSlot({ snapshot }: { snapshot: Snapshot }) {
  const [wasSeen, slot] = useSeen(0.5);
  const [firstHeard, setFirstHeard] = useState<number | null>(null);
  useEffect(
    () =>
      connection.on('chat', ({ match, line }) => {
        if (match === snapshot.id) setFirstHeard((first) => first ?? line);
      }),
    [],
  );
  return (
    <div ref={slot} class="chat-slot">
      {(wasSeen || firstHeard !== null) && (
        <MatchChat snapshot={snapshot} firstHeard={firstHeard} />
      )}
    </div>
  );
}
