import type { FunctionComponent } from 'preact';
import type { Colour, Frame, Schemas } from '../api/types';
import { Form } from '../widgets/form';
import { BallButton } from './ball';
import { type MakeCall, NO_POTS, type Offer } from './calls';
import { everyoneIn } from './sides';
import { STEP_FORMS, type StepForm } from './step-forms';

export type Chooser =
  keyof typeof NO_POTS | 'foul' | 'freeBall' | 'nominate' | 'playAgain' | 'toss' | 'more' | FormChooser;
type FormChooser = (typeof RARER)[number];

const RARER = ['PlayStroke', 'CallFoul', 'ConcedeFrame', 'AwardFrame', 'RestartFrame'] as const;

interface Props {
  frame: Frame;
  offer: Offer;
  call: MakeCall;
  turnTo: (chooser: Chooser) => void;
}

type Attempt = Schemas['HitBall']['attempt'];

interface BallsProps {
  type: 'HitBall' | 'PotBall' | 'MissBall' | 'InOff' | 'Nominate' | 'NominateFreeBall';
  label: string;
  colours: Colour[];
  attempt?: Attempt;
  call: MakeCall;
  /** The only row in its dialog, so it needs no heading and the number keys are its own. */
  alone?: boolean;
}

function Balls({ type, label, colours, attempt, call, alone }: BallsProps) {
  if (colours.length === 0) return null;
  return (
    <div class="ball-choice">
      {!alone && <h3>{label}</h3>}
      <div>
        {colours.map((colour) => (
          <BallButton
            key={colour}
            colour={colour}
            label={`${label}, ${colour}`}
            hasKey={alone}
            onPress={() => call(`${label}, ${colour}`, { type, colour, ...(attempt && { attempt }) })}
          />
        ))}
      </div>
    </div>
  );
}

const Foul = ({ offer, call, turnTo }: Props) => (
  <>
    <div class="pad-calls">
      {offer.penalties.map((points) => (
        <button
          key={points}
          class="button foul"
          data-keys={points}
          onClick={() => call(`Foul ${points}`, { type: 'CallFoul', points })}
        >
          Foul {points}
        </button>
      ))}
    </div>
    <p class="hint">Or say what happened, and Scorebook works out the penalty.</p>
    <div class="ball-choices">
      <Balls type="InOff" label="In-off" colours={offer.pot} call={call} />
      <Balls type="MissBall" label="Hit nothing" colours={offer.pot} call={call} />
      <Balls type="HitBall" label="Hit the wrong ball" colours={offer.notOn} call={call} />
      <Balls type="PotBall" label="Hit and potted the wrong ball" colours={offer.notOn} call={call} />
    </div>
    <button class="button" onClick={() => turnTo('PlayStroke')}>
      Something else…
    </button>
  </>
);

const PlayAgain = ({ call }: Props) => (
  <>
    <button class="button" onClick={() => call('Play again', { type: 'PlayAgain' })}>
      From where the balls lie
    </button>
    <button class="button" onClick={() => call('Balls replaced', { type: 'PlayAgain', replace: true })}>
      Foul and a miss: replace the balls
    </button>
  </>
);

const Toss = ({ frame, call }: Props) => (
  <>
    {everyoneIn(frame).map(({ id, name }) => (
      <button key={id} class="button" onClick={() => call('Toss', { type: 'ChooseStriker', player: id })}>
        {name}
      </button>
    ))}
  </>
);

const More = ({ offer, call, turnTo }: Props) => (
  <>
    {offer.pot.includes('red') && (
      <button
        class="button"
        onClick={() => call('Pot two reds', { type: 'PotBall', colour: 'red', count: 2 })}
      >
        Two reds at once
      </button>
    )}
    {RARER.map((type) => (
      <button key={type} class="button" onClick={() => turnTo(type)}>
        {STEP_FORMS[type].title}…
      </button>
    ))}
  </>
);

const asChooser = ({ title, Fields, read }: StepForm) => ({
  title,
  Choices: ({ frame, call }: Props) => (
    <Form action="Record" onSubmit={(entered) => call(title, read(entered))}>
      <Fields frame={frame} />
    </Form>
  ),
});

const whichWasHit = (noPot: { label: string; attempt: Attempt }) => ({
  title: 'Which ball was hit?',
  Choices: ({ offer, call }: Props) => (
    <Balls type="HitBall" label={noPot.label} attempt={noPot.attempt} colours={offer.pot} call={call} alone />
  ),
});

/** The second tap of whatever takes two. */
export const CHOOSERS: Record<Chooser, { title: string; Choices: FunctionComponent<Props> }> = {
  noPot: whichWasHit(NO_POTS.noPot),
  safety: whichWasHit(NO_POTS.safety),
  missedPot: whichWasHit(NO_POTS.missedPot),
  nominate: {
    title: 'Nominate a colour',
    Choices: ({ offer, call }) => (
      <Balls type="Nominate" label="Nominate" colours={offer.nominate} call={call} alone />
    ),
  },
  freeBall: {
    title: 'Which is the free ball?',
    Choices: ({ offer, call }) => (
      <Balls type="NominateFreeBall" label="Free ball" colours={offer.freeBall} call={call} alone />
    ),
  },
  foul: { title: 'Foul', Choices: Foul },
  playAgain: { title: 'The offender plays again', Choices: PlayAgain },
  toss: { title: 'Who plays first at the black?', Choices: Toss },
  more: { title: 'More', Choices: More },
  PlayStroke: asChooser(STEP_FORMS.PlayStroke),
  CallFoul: asChooser(STEP_FORMS.CallFoul),
  ConcedeFrame: asChooser(STEP_FORMS.ConcedeFrame),
  AwardFrame: asChooser(STEP_FORMS.AwardFrame),
  RestartFrame: asChooser(STEP_FORMS.RestartFrame),
};
