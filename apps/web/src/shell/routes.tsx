import { Route, Router, useLocation } from 'preact-iso/router';
import { lazyPage } from './lazy-page';
import { Page } from './page';

export const SignInPage = lazyPage(async () => {
  const page = await import('../session/sign-in-page');
  return () => <page.SignInPage />;
});

/** Each loads its own script. The server lists the same addresses, in apps/api/src/pages. */
const PAGES = Object.entries({
  '/': lazyPage(async () => (await import('../home/home-page')).HomePage),
  '/start': lazyPage(async () => (await import('../start/start-page')).StartPage),
  '/frames': lazyPage(async () => (await import('../lists/list-pages')).FramesPage),
  '/frames/:id': lazyPage(async () => (await import('../snooker/frame-page')).FramePage),
  '/matches': lazyPage(async () => (await import('../lists/list-pages')).MatchesPage),
  '/matches/:id': lazyPage(async () => (await import('../snooker/match-page')).MatchPage),
  '/games': lazyPage(async () => (await import('../lists/list-pages')).GamesPage),
  '/games/:id': lazyPage(async () => (await import('../bowling/game-page')).GamePage),
  '/competitions': lazyPage(async () => (await import('../competitions/competitions-page')).CompetitionsPage),
  '/competitions/:id': lazyPage(
    async () => (await import('../competitions/competition-page')).CompetitionPage,
  ),
  '/fixtures/:id': lazyPage(async () => (await import('../fixtures/fixture-page')).FixturePage),
  '/players': lazyPage(async () => (await import('../players/players-page')).PlayersPage),
  '/players/:id': lazyPage(async () => (await import('../players/player-page')).PlayerPage),
  '/import': lazyPage(async () => (await import('../import/import-page')).ImportPage),
  '/enter': lazyPage(async () => (await import('../enter/enter-page')).EnterPage),
  '/admin': lazyPage(async () => (await import('../admin/admin-page')).AdminPage),
  '/seasons': lazyPage(async () => (await import('../seasons/seasons-page')).SeasonsPage),
  '/awards': lazyPage(async () => (await import('../awards/awards-page')).AwardsPage),
  '/audit': lazyPage(async () => (await import('../audit/audit-page')).AuditPage),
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
