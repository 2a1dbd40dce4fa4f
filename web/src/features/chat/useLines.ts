// The lines that this viewer may read: those that are stored, and those that come.
import { useEffect, useState } from 'preact/hooks';
import { connection, type ChatLine } from '../../shared/api';
import { player } from '../../shared/session';
import { useLoad } from '../../shared/ui';
import type { Room } from './room';

const mostKept = 200;

/** `reload` is for after a block, which hides what was said before too. */
export function useLines(room: Room): [lines: ChatLine[], reload: () => void] {
  const [heard, setHeard] = useState<ChatLine[]>([]);
  const viewer = [player.value?.id, room.isSeated, room.isOver];
  const stored = useLoad(room.read, viewer, { keep: true });
  useEffect(
    () =>
      connection.on('chat', (line) => {
        if (line.match === room.id) setHeard((before) => [...before, line].slice(-mostKept));
      }),
    [],
  );

  const byNumber = new Map(
    [...(stored.data?.lines ?? []), ...heard].map((one) => [one.line, one]),
  );
  const reload = () => {
    setHeard([]);
    stored.retry();
  };
  return [[...byNumber.values()].sort((one, other) => one.line - other.line), reload];
}
