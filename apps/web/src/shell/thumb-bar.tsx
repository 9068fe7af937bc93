import { useLocation } from 'preact-iso/router';
import { SECTIONS, currentAt } from './sections';
import './thumb-bar.css';

/** What members come for most, at the foot of a phone's screen. */
export function ThumbBar() {
  const { path: address } = useLocation();
  return (
    <nav class="thumb-bar" aria-label="Shortcuts">
      {SECTIONS.flatMap(({ pages }) => pages).map(
        (page) =>
          page.isAtHand && (
            <a key={page.path} href={page.path} aria-current={currentAt(address, page)}>
              {page.name}
            </a>
          ),
      )}
    </nav>
  );
}
