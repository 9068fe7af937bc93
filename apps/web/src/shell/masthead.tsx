import { useState } from 'preact/hooks';
import { caller, keyName, mayScore, member } from '../session/caller';
import emblem from './emblem.svg';
import { MenuLink } from './menu-link';
import { SECTIONS, openAmong } from './sections';
import './masthead.css';

/** A bar with a menu on a phone, and a column beside the page at a desk. Score is in sight on both. */
export function Masthead() {
  const [isOpen, setOpen] = useState(false);
  return (
    <header
      class="masthead unprinted"
      onClick={({ target }) => target instanceof Element && target.closest('a') && setOpen(false)}
      onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
    >
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <a class="brand" href="/">
        <img src={emblem} alt="" />
        Scorebook
      </a>
      {mayScore() && (
        <a class="score-link" href="/start">
          Score
        </a>
      )}
      {typeof caller.value !== 'string' && (
        <>
          <button
            class="menu-button"
            aria-expanded={isOpen}
            aria-controls="menu"
            onClick={() => setOpen(!isOpen)}
          >
            Menu
          </button>
          <Menu />
        </>
      )}
    </header>
  );
}

function Menu() {
  return (
    <nav id="menu" aria-label="Sections">
      {SECTIONS.map(({ heading, pages }) => {
        const open = openAmong(pages);
        return (
          open.length > 0 && (
            <div key={heading} role="group" aria-label={heading}>
              <p aria-hidden="true">{heading}</p>
              {open.map((page) => (
                <MenuLink key={page.path} {...page} />
              ))}
            </div>
          )
        );
      })}
      <a class="key-holder" href="/sign-in">
        {keyName() ? `Key: ${member()?.player ?? keyName() ?? ''}` : 'Sign in'}
      </a>
    </nav>
  );
}
