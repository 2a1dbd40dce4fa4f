// Steps through a long list. The page's number is in the address, so Back and reload keep it.
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Paging } from '../api';
import uiText from '../messages/ui.en.json';
import { Button } from './Button';

export const pageSize = 20;
const lastPossiblePage = 1_000_000;

export function usePaging(): Required<Paging> {
  const asked = Number(useLocation().query.page);
  const page = Number.isInteger(asked) && asked > 0 ? Math.min(asked, lastPossiblePage) : 1;
  return { offset: (page - 1) * pageSize, limit: pageSize };
}

export function Pager({ total }: { total: number }) {
  const { path, query, route } = useLocation();
  const page = usePaging().offset / pageSize + 1;
  const pages = Math.max(1, Math.ceil(total / pageSize));
  const addressOf = (wanted: number) =>
    `${path}?${new URLSearchParams({ ...query, page: String(wanted) }).toString()}`;
  useEffect(() => {
    if (page > pages) route(addressOf(pages), true);
  }, [page, pages]);
  if (page > pages) return null;

  return (
    <PageTurner
      label={uiText.pageOf({ page, pages })}
      previous={page > 1 ? addressOf(page - 1) : null}
      next={page < pages ? addressOf(page + 1) : null}
    />
  );
}

interface PageTurnerProps {
  label: string;
  /** Each is an address, or null at an end of the list. */
  previous: string | null;
  next: string | null;
}

export function PageTurner({ label, previous, next }: PageTurnerProps) {
  const { route } = useLocation();
  if (!previous && !next) return null;
  const turning = (address: string | null) => ({
    disabled: !address,
    onClick({ currentTarget }: { currentTarget: HTMLElement }) {
      if (address) route(address);
      currentTarget.closest('section, .page')?.scrollIntoView();
    },
  });
  return (
    <nav class="pager" aria-label={uiText.pages}>
      <Button icon="back" aria-label={uiText.previousPage} {...turning(previous)} />
      <span class="muted small figures">{label}</span>
      <Button icon="forward" aria-label={uiText.nextPage} {...turning(next)} />
    </nav>
  );
}
