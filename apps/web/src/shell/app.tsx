import { useLocation } from 'preact-iso/router';
import { useRef } from 'preact/hooks';
import { warnings } from '../api/post';
import { Unanswered } from '../api/failures';
import { isCutOff } from '../live/changes';
import { caller, isAdmin, member } from '../session/caller';
import { keyTrouble } from '../session/key';
import { TapsElsewhere } from '../taps/taps-elsewhere';
import { isAlarmed } from '../witness/state';
import { isEmbedded } from './embedding';
import { lazy, lazyPart } from './lazy-page';
import { Masthead } from './masthead';
import { Page } from './page';
import { Routes, SignInPage } from './routes';
import { ThumbBar } from './thumb-bar';
import { UnloadedPage } from './unloaded-page';
import { useScrollMemory } from './use-scroll-memory';

const Alarm = lazyPart(async () => (await import('../witness/alarm')).Alarm);
const Warnings = lazyPart(async () => (await import('./warnings')).Warnings);
const Nothing = () => null;
const InboxWatch = lazy(async () => (await import('../inbox/inbox-watch')).InboxWatch, Nothing, Nothing);
const MemberWatch = lazy(async () => (await import('../me/member-watch')).MemberWatch, Nothing, Nothing);

/** Following every result would slow a board, which otherwise hears only of its own play. */
function Watch() {
  const holder = member();
  if (/^\/(frames|matches|games)\//.test(useLocation().path)) return null;
  return holder ? <MemberWatch {...holder} /> : isAdmin() ? <InboxWatch /> : null;
}

export function App() {
  const main = useRef<HTMLElement>(null);
  useScrollMemory(main);
  return (
    <>
      {!isEmbedded && <Masthead />}
      <main id="main" ref={main} tabIndex={-1} class={isEmbedded ? 'embedded' : undefined}>
        <div class="unprinted" aria-live="polite">
          {isCutOff.value && <p class="banner cut-off">No connection. Scores may be out of date.</p>}
          {keyTrouble.value && <p class="banner">{keyTrouble.value}</p>}
          {caller.value !== 'unknown' && !isEmbedded && <TapsElsewhere />}
          <Watch />
        </div>
        {isAlarmed() && !isEmbedded && <Alarm />}
        {warnings.value.length > 0 && <Warnings />}
        <Content />
      </main>
      {!isEmbedded && typeof caller.value !== 'string' && <ThumbBar />}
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
      return isEmbedded ? (
        <Page title="Not public" lead="This club's scores need a key." narrow />
      ) : (
        <SignInPage id="" />
      );
    default:
      return <Routes />;
  }
}
