import type { ComponentChildren } from 'preact';
import type { Named } from '../../shared/api';
import { PlayerLink } from '../../shared/navigation/PlayerLink';
import { Avatar } from '../../shared/ui';

interface PersonRowProps {
  who: Named;
  detail: string;
  children: ComponentChildren;
}

export function PersonRow({ who, detail, children }: PersonRowProps) {
  return (
    <li class="club-person">
      <Avatar id={who.id} name={who.name} />
      <span class="row-main">
        <span class="club-name">
          <PlayerLink to={who} />
        </span>
        <span class="row-detail">{detail}</span>
      </span>
      {children}
    </li>
  );
}
