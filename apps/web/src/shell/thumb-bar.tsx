import { MenuLink } from './menu-link';
import { SECTIONS, openAmong } from './sections';
import './thumb-bar.css';

/** What members come for most, at the foot of a phone's screen. */
export function ThumbBar() {
  return (
    <nav class="thumb-bar" aria-label="Shortcuts">
      {openAmong(SECTIONS.flatMap(({ pages }) => pages)).map(
        (page) => page.isAtHand && <MenuLink key={page.path} {...page} />,
      )}
    </nav>
  );
}
