import type { FunctionComponent } from 'preact';
import type { Colour, Frame } from '../api/types';
import { Field, Select, Tick } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { capitalised } from '../widgets/wording';
import { COLOURS, coloursAmong } from './ball';
import { PENALTIES, type StepCall } from './calls';
import { everyoneIn } from './sides';
import { ReasonField } from '../widgets/reason-field';

export interface StepForm {
  title: string;
  Fields: FunctionComponent<{ frame: Frame; ball?: Colour }>;
  read: (entered: Entered) => StepCall;
}

const colourOptions = () =>
  COLOURS.map((colour) => (
    <option key={colour} value={colour}>
      {capitalised(colour)}
    </option>
  ));

const BallSelect = ({ ball }: { ball?: Colour }) => (
  <Select label="Ball" name="colour" initial={ball}>
    {colourOptions()}
  </Select>
);

const ofOneBall = (
  type: 'PotBall' | 'MissBall' | 'InOff' | 'Nominate' | 'NominateFreeBall',
  title: string,
): StepForm => ({
  title,
  Fields: BallSelect,
  read: (entered) => ({ type, colour: entered.text('colour') as Colour }),
});

const PlayerSelect = ({ label, frame }: { label: string; frame: Frame }) => (
  <Select label={label} name="player" required>
    <option value="">Choose…</option>
    {everyoneIn(frame).map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ))}
  </Select>
);

const BallsMoved = ({ legend, name }: { legend: string; name: string }) => (
  <fieldset class="balls-moved">
    <legend>{legend}</legend>
    <Field label="Reds" name={`${name}Reds`} type="number" min={0} max={15} placeholder="0" />
    <div>
      {COLOURS.slice(1).map((colour) => (
        <Tick key={colour} label={capitalised(colour)} name={name} value={colour} />
      ))}
    </div>
  </fieldset>
);

const ballsMovedIn = (entered: Entered, name: string) => [
  ...Array<Colour>(entered.number(`${name}Reds`) ?? 0).fill('red'),
  ...coloursAmong(entered.all(name)),
];

/** Every kind of step as a form: for the pad's rarer calls, and for what a correction inserts. */
export const STEP_FORMS = {
  PotBall: ofOneBall('PotBall', 'A pot'),
  HitBall: {
    title: 'A ball hit, with no pot',
    Fields: () => (
      <div class="fields">
        <BallSelect />
        <Select label="It was" name="attempt">
          <option value="">Not known</option>
          <option value="safety">A safety</option>
          <option value="pot">A missed pot</option>
        </Select>
      </div>
    ),
    read: (entered) => ({
      type: 'HitBall',
      colour: entered.text('colour') as Colour,
      attempt: entered.given('attempt') as 'pot' | 'safety' | undefined,
    }),
  },
  MissBall: ofOneBall('MissBall', 'A ball missed altogether'),
  InOff: ofOneBall('InOff', 'An in-off'),
  Nominate: ofOneBall('Nominate', 'A colour nominated'),
  NominateFreeBall: ofOneBall('NominateFreeBall', 'A free ball'),
  PlayStroke: {
    title: 'Any other stroke',
    Fields: () => (
      <>
        <Select label="Hit first" name="firstHit">
          {colourOptions()}
          <option value="">Nothing</option>
        </Select>
        <BallsMoved legend="Potted" name="potted" />
        <BallsMoved legend="Forced off the table" name="offTable" />
        <Tick label="The cue ball went in-off, or off the table" name="inOff" />
      </>
    ),
    read: (entered) => ({
      type: 'PlayStroke',
      firstHit: coloursAmong(entered.all('firstHit'))[0] ?? null,
      potted: ballsMovedIn(entered, 'potted'),
      offTable: ballsMovedIn(entered, 'offTable'),
      inOff: entered.ticked('inOff'),
    }),
  },
  CallFoul: {
    title: 'A foul called by the referee',
    Fields: () => (
      <div class="fields">
        <Select label="Points" name="points">
          {PENALTIES.map((points) => (
            <option key={points}>{points}</option>
          ))}
        </Select>
        <Field label="Reds lost" name="redsDown" type="number" min={0} placeholder="0" />
      </div>
    ),
    read: (entered) => ({
      type: 'CallFoul',
      points: Number(entered.text('points')),
      redsDown: entered.number('redsDown'),
    }),
  },
  PlayAgain: {
    title: 'Play again',
    Fields: () => <Tick label="The balls were replaced" name="replace" />,
    read: (entered) => ({ type: 'PlayAgain', replace: entered.ticked('replace') }),
  },
  ChooseStriker: {
    title: 'The toss for a re-spotted black',
    Fields: ({ frame }) => <PlayerSelect label="Who plays first" frame={frame} />,
    read: (entered) => ({ type: 'ChooseStriker', player: entered.text('player') }),
  },
  ConcedeFrame: {
    title: 'Concede the frame',
    Fields: ({ frame }) => <PlayerSelect label="Who concedes" frame={frame} />,
    read: (entered) => ({ type: 'ConcedeFrame', player: entered.text('player') }),
  },
  AwardFrame: {
    title: 'Award the frame',
    Fields: ({ frame }) => (
      <>
        <PlayerSelect label="Awarded to" frame={frame} />
        <ReasonField label="Why it was awarded" name="why" />
      </>
    ),
    read: (entered) => ({ type: 'AwardFrame', player: entered.text('player'), reason: entered.text('why') }),
  },
  RestartFrame: {
    title: 'Re-rack',
    Fields: () => <p>The frame starts again, and nothing before this counts.</p>,
    read: () => ({ type: 'RestartFrame' }),
  },
} satisfies Record<StepCall['type'], StepForm>;
