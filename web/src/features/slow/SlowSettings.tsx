// The two switches that go with slow games, for the lobby and the inbox.
import type { ComponentChildren } from 'preact';
import { Holiday } from './Holiday';
import { NotifyButton } from './Notifications';

export function SlowSettings({ children }: { children?: ComponentChildren }) {
  return (
    <div class="slow-foot">
      {children}
      <NotifyButton />
      <Holiday />
    </div>
  );
}
