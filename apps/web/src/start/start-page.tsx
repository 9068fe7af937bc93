import type { FunctionComponent } from 'preact';
import { useLocation } from 'preact-iso/router';
import { useLayoutEffect } from 'preact/hooks';
import { send } from '../api/commands';
import { ForScorers } from '../session/for-roles';
import { Page } from '../shell/page';
import { Field, Tick } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { Tabs } from '../widgets/tabs';
import { capitalised } from '../widgets/wording';
import { BowlerFields, DateField, SideFields, RedsField, sidesIn } from './start-fields';

interface Start {
  title: string;
  action: string;
  Fields: FunctionComponent;
  /** Gives the page of what was started. */
  start: (entered: Entered) => Promise<string>;
}

const frame: Start = {
  title: 'Start a frame',
  action: 'Start the frame',
  Fields: () => (
    <>
      <SideFields hint="Player 1 breaks off." />
      <div class="fields">
        <RedsField />
        <DateField />
      </div>
    </>
  ),
  start: async (entered) =>
    `/frames/${(await send('StartFrame', { ...sidesIn(entered), reds: entered.number('reds') })).frame.id}`,
};

const match: Start = {
  title: 'Start a match',
  action: 'Start the match',
  Fields: () => (
    <>
      <SideFields hint="Player 1 breaks off first." />
      <div class="fields">
        <Field label="Best of" name="bestOf" type="number" min={1} defaultValue="3" required />
        <RedsField />
        <DateField />
      </div>
      <Tick label="Play every frame, even once the match is won" name="playAll" />
    </>
  ),
  async start(entered) {
    const format = {
      bestOf: Number(entered.text('bestOf')),
      playAll: entered.ticked('playAll'),
      reds: entered.number('reds'),
    };
    return `/matches/${(await send('StartMatch', { ...sidesIn(entered), ...format })).match.id}`;
  },
};

const game: Start = {
  title: 'Start a bowling game',
  action: 'Start the game',
  Fields: () => (
    <>
      <BowlerFields />
      <div class="fields">
        <Field label="Lane" name="lane" maxLength={20} />
        <Field
          label="Game number"
          name="number"
          type="number"
          min={0}
          hint="If the day's games are numbered."
        />
        <DateField />
      </div>
    </>
  ),
  async start(entered) {
    const fields = {
      players: entered.filled('player'),
      number: entered.number('number'),
      lane: entered.given('lane'),
      playedOn: entered.given('playedOn'),
    };
    return `/games/${(await send('StartGame', fields)).game.id}`;
  },
};

const STARTS = new Map(Object.entries({ frame, match, game }));

export function StartPage() {
  const { query, route } = useLocation();
  const kind = query.kind ?? 'frame';
  const { title, action, Fields, start } = STARTS.get(kind) ?? frame;
  // A written result once had its form here.
  useLayoutEffect(() => {
    if (kind === 'result') route('/enter?kind=snooker', true);
  }, [kind]);
  return (
    <ForScorers>
      <Page title={title} narrow>
        <Tabs
          label="What to start"
          current={capitalised(kind)}
          tabs={[...STARTS.keys()].map((name) => [capitalised(name), `/start?kind=${name}`])}
        />
        <div class="card">
          <Form key={kind} action={action} onSubmit={async (entered) => route(await start(entered))}>
            <Fields />
          </Form>
        </div>
        <p class="hint">
          Already played?{' '}
          <a href={`/enter?kind=${kind === 'game' ? 'bowling' : 'snooker'}`}>Enter the result</a>.
        </p>
      </Page>
    </ForScorers>
  );
}
