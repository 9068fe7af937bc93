import { useLocation } from 'preact-iso/router';
import { ForScorers } from '../session/for-roles';
import { Page } from '../shell/page';
import { Tabs } from '../widgets/tabs';
import { BowlingNight } from './bowling-night';
import { CardsDue } from './cards-due';
import { SnookerResult } from './snooker-result';
import './enter.css';

const PAPERS = [
  { kind: 'bowling', name: 'Bowling', Shown: BowlingNight },
  { kind: 'snooker', name: 'Snooker', Shown: SnookerResult },
  { kind: 'card', name: 'League card', Shown: CardsDue },
] as const;

export function EnterPage() {
  const { query } = useLocation();
  const { name: current, Shown } = PAPERS.find(({ kind }) => kind === query.kind) ?? PAPERS[0];
  return (
    <ForScorers>
      <Page title="Enter results" lead="Copy them in from the paper. Enter moves to the next box.">
        <Tabs
          label="What to enter"
          current={current}
          tabs={PAPERS.map(({ kind, name }) => [name, `/enter?kind=${kind}`])}
        />
        <Shown />
      </Page>
    </ForScorers>
  );
}
