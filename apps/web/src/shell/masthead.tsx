import { useLocation } from 'preact-iso/router';
import { caller, keyName, mayScore, role } from '../session/caller';
import emblem from './emblem.svg';
import './masthead.css';

export function Masthead() {
  const { path } = useLocation();
  const mayRead = typeof caller.value !== 'string';
  const sections = [
    { name: 'Snooker', paths: ['/matches', '/frames'], open: true },
    { name: 'Bowling', paths: ['/games'], open: true },
    { name: 'Players', paths: ['/players'], open: true },
    { name: 'Awards', paths: ['/awards'], open: true },
    { name: 'Import', paths: ['/import'], open: mayScore() },
    { name: 'Audit', paths: ['/audit'], open: role() !== null },
  ];
  return (
    <header class="masthead unprinted">
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <a class="brand" href="/">
        <img src={emblem} alt="" />
        Scorebook
      </a>
      {mayRead && (
        <>
          <nav aria-label="Sections">
            {sections
              .filter(({ open }) => open)
              .map(({ name, paths }) => (
                <a
                  key={name}
                  href={paths[0]}
                  aria-current={paths.some((start) => path.startsWith(start)) ? 'page' : undefined}
                >
                  {name}
                </a>
              ))}
          </nav>
          <a class="key-holder" href="/sign-in">
            {keyName() ?? 'Sign in'}
          </a>
        </>
      )}
    </header>
  );
}
