import { useLocation } from 'preact-iso/router';
import { ForScorers } from '../session/for-scorers';
import { Page } from '../shell/page';
import { Tabs } from '../widgets/tabs';
import { BowlingNight } from './bowling-night';
import { SnookerResult } from './snooker-result';
import './enter.css';

export function EnterPage() {
  const isSnooker = useLocation().query.kind === 'snooker';
  return (
    <ForScorers>
      <Page
        title="Enter results"
        lead={
          <>
            Enter moves to the next box. A league's card is on its <a href="/competitions">fixture's page</a>.
          </>
        }
      >
        <Tabs
          label="What to enter"
          current={isSnooker ? 'Snooker match' : 'Bowling totals'}
          tabs={[
            ['Bowling totals', '/enter?kind=bowling'],
            ['Snooker match', '/enter?kind=snooker'],
          ]}
        />
        {isSnooker ? <SnookerResult /> : <BowlingNight />}
      </Page>
    </ForScorers>
  );
}
