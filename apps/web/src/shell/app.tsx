import { useRef } from 'preact/hooks';
import { Unanswered } from '../api/failures';
import { isCutOff } from '../live/changes';
import { caller } from '../session/caller';
import { keyTrouble } from '../session/key';
import { SignInPage } from '../session/sign-in-page';
import { TapsElsewhere } from '../taps/taps-elsewhere';
import { Masthead } from './masthead';
import { Routes } from './routes';
import { UnloadedPage } from './unloaded-page';
import { useScrollMemory } from './use-scroll-memory';

export function App() {
  const main = useRef<HTMLElement>(null);
  useScrollMemory(main);
  return (
    <>
      <Masthead />
      <main id="main" ref={main} tabIndex={-1}>
        <div class="unprinted" aria-live="polite">
          {isCutOff.value && <p class="banner cut-off">No connection. Scores may be out of date.</p>}
          {keyTrouble.value && <p class="banner">{keyTrouble.value}</p>}
          {caller.value !== 'unknown' && <TapsElsewhere />}
        </div>
        <Content />
      </main>
    </>
  );
}

function Content() {
  switch (caller.value) {
    case 'unknown':
      return <UnloadedPage />;
    case 'unreachable':
      return <UnloadedPage failure={new Unanswered()} />;
    case 'shut-out':
      return <SignInPage />;
    default:
      return <Routes />;
  }
}
