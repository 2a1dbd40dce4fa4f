import { useLocation } from 'preact-iso';

/** Where signing in or up should lead back to: this page, with a club's invitation if it has one. */
export function useReturnAddress(): string {
  const { path, query } = useLocation();
  return query.invitation ? `${path}?invitation=${encodeURIComponent(query.invitation)}` : path;
}
