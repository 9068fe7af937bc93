import { useLocation } from 'preact-iso/router';
import { type Destination, waitingCount } from './sections';

export function MenuLink({ name, path, also, counts }: Destination) {
  const isCurrent = [path, also].includes(`/${useLocation().path.split('/')[1] ?? ''}`);
  return (
    <a href={path} aria-current={isCurrent ? 'page' : undefined}>
      {name} {counts && waitingCount.value > 0 && <b class="count">{waitingCount.value}</b>}
    </a>
  );
}
