import { Route, Router, useLocation } from 'preact-iso/router';
import { AuditPage } from '../audit/audit-page';
import { AwardsPage } from '../awards/awards-page';
import { GamePage } from '../bowling/game-page';
import { HomePage } from '../home/home-page';
import { ImportPage } from '../import/import-page';
import { FramesPage, GamesPage, MatchesPage } from '../lists/list-pages';
import { PlayerPage } from '../players/player-page';
import { PlayersPage } from '../players/players-page';
import { SignInPage } from '../session/sign-in-page';
import { FramePage } from '../snooker/frame-page';
import { MatchPage } from '../snooker/match-page';
import { StartPage } from '../start/start-page';
import { Page } from './page';

const NoSuchPage = () => <Page title="Not found" lead="There is no page at this address." narrow />;

/** The server lists the same addresses, in apps/api/src/pages/web-app-routes.ts. */
export function Routes() {
  const { path, query } = useLocation();
  return (
    <Router key={`${path} ${query.version ?? ''}`}>
      <Route path="/" component={HomePage} />
      <Route path="/start" component={StartPage} />
      <Route path="/frames" component={FramesPage} />
      <Route path="/frames/:id" component={FramePage} />
      <Route path="/matches" component={MatchesPage} />
      <Route path="/matches/:id" component={MatchPage} />
      <Route path="/games" component={GamesPage} />
      <Route path="/games/:id" component={GamePage} />
      <Route path="/players" component={PlayersPage} />
      <Route path="/players/:id" component={PlayerPage} />
      <Route path="/import" component={ImportPage} />
      <Route path="/awards" component={AwardsPage} />
      <Route path="/audit" component={AuditPage} />
      <Route path="/sign-in" component={SignInPage} />
      <Route default component={NoSuchPage} />
    </Router>
  );
}
