import type { Club } from '../../shared/api/clubs';

/** What each part of a club's page is given. */
export interface PartProps {
  club: Club;
  /** Call it after a failure too: a request whose answer was lost may have been carried out. */
  reload: () => void;
}
