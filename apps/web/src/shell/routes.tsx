import { Route, Router, useLocation } from 'preact-iso/router';
import { type PageComponent, lazyPage } from './lazy-page';
import { Page } from './page';

export const SignInPage = lazyPage(async () => {
  const page = await import('../session/sign-in-page');
  return () => <page.SignInPage />;
});

const pageIn = <Name extends string>(load: () => Promise<Record<NoInfer<Name>, PageComponent>>, name: Name) =>
  lazyPage(async () => (await load())[name]);

/** Each loads its own script. The server lists the same addresses, in apps/api/src/pages. */
const PAGES = Object.entries({
  '/': pageIn(() => import('../home/home-page'), 'HomePage'),
  '/start': pageIn(() => import('../start/start-page'), 'StartPage'),
  '/frames': pageIn(() => import('../lists/list-pages'), 'FramesPage'),
  '/frames/:id': pageIn(() => import('../snooker/frame-page'), 'FramePage'),
  '/matches': pageIn(() => import('../lists/list-pages'), 'MatchesPage'),
  '/matches/:id': pageIn(() => import('../snooker/match-page'), 'MatchPage'),
  '/games': pageIn(() => import('../lists/list-pages'), 'GamesPage'),
  '/games/:id': pageIn(() => import('../bowling/game-page'), 'GamePage'),
  '/competitions': pageIn(() => import('../competitions/competitions-page'), 'CompetitionsPage'),
  '/competitions/:id': pageIn(() => import('../competitions/competition-page'), 'CompetitionPage'),
  '/competitions/:id/captains': pageIn(() => import('../captains/captains-page'), 'CaptainsPage'),
  '/me': pageIn(() => import('../me/me-page'), 'MePage'),
  '/inbox': pageIn(() => import('../inbox/inbox-page'), 'InboxPage'),
  '/fixtures/:id/:part?': pageIn(() => import('../fixtures/fixture-page'), 'FixturePage'),
  '/players': pageIn(() => import('../players/players-page'), 'PlayersPage'),
  '/players/:id': pageIn(() => import('../players/player-page'), 'PlayerPage'),
  '/import': pageIn(() => import('../import/import-page'), 'ImportPage'),
  '/enter': pageIn(() => import('../enter/enter-page'), 'EnterPage'),
  '/admin': pageIn(() => import('../admin/admin-page'), 'AdminPage'),
  '/seasons': pageIn(() => import('../seasons/seasons-page'), 'SeasonsPage'),
  '/awards': pageIn(() => import('../awards/awards-page'), 'AwardsPage'),
  '/audit': pageIn(() => import('../audit/audit-page'), 'AuditPage'),
  '/sign-in': SignInPage,
});

const NoSuchPage = () => <Page title="Not found" lead="There is no page at this address." narrow />;

export function Routes() {
  const { path, query } = useLocation();
  return (
    <Router key={`${path} ${query.version ?? ''}`}>
      {[
        ...PAGES.map(([address, page]) => <Route key={address} path={address} component={page} />),
        <Route key="none" default component={NoSuchPage} />,
      ]}
    </Router>
  );
}
