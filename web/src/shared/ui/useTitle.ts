import { useEffect } from 'preact/hooks';
import { site } from '../messages/site';
import uiText from '../messages/ui.en.json';

/** Names the tab after the page. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = uiText.pageTitle({ title, site: site.name });
  }, [title]);
}
