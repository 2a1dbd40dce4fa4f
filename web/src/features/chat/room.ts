import type { ChatLine, Named } from '../../shared/api';

/** Where a chat is held, as one viewer finds it. */
export interface Room {
  /** The match's or the tournament's. */
  id: string;
  /** What `say` calls it. */
  address: { match: string } | { tournament: string };
  read: () => Promise<{ lines: ChatLine[] }>;
  title: string;
  /** Who can read it. */
  note: string;
  isSeated: boolean;
  /** Those whom the viewer plays against. */
  rivals: Named[];
  isOver: boolean;
  /** Undefined until that is known. */
  closesAt?: number;
}
