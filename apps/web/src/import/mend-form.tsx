import type { Problem, Schemas } from '../api/types';
import { Field, Select, Tick } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import type { Options } from './attempt';
import { BadLine } from './bad-line';
import { Remarks } from './remarks';
import { type Dropped, retry } from './tray';
import { type Remark, inWords } from './wording';

type Line = Schemas['BadLineView'];

const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  macintosh: 'An old Mac',
  shift_jis: 'Japanese',
  gbk: 'Chinese',
  'euc-kr': 'Korean',
};

export function EncodingSelect({
  initial,
  onChange,
}: {
  initial?: string;
  onChange?: (encoding?: string) => void;
}) {
  return (
    <Select
      label="Encoding, if names look wrong"
      name="encoding"
      initial={initial}
      onChange={({ currentTarget }) => onChange?.(currentTarget.value || undefined)}
    >
      <option value="">Tell from the file</option>
      {Object.entries(ENCODINGS).map(([encoding, name]) => (
        <option key={encoding} value={encoding}>
          {name} ({encoding})
        </option>
      ))}
    </Select>
  );
}

const isOn = (bad: Line) => (place: Partial<Line>) =>
  place.line === bad.line && (place.sheet === undefined || place.sheet === bad.sheet);

export function MendForm({ dropped, problem }: { dropped: Dropped; problem: Problem }) {
  const { kind, options } = dropped.attempt;
  const { errors = [], detail, plain, moreErrors } = problem;
  const isAboutReading = ({ option = '' }: Remark) => ['dateOrder', 'scores', 'columns'].includes(option);
  const badLines = problem.badLines?.filter((bad) => !errors.filter(isOn(bad)).every(isAboutReading)) ?? [];
  const others =
    errors.length > 0
      ? errors.filter((fault) => !badLines.some((bad) => isOn(bad)(fault)))
      : [{ message: detail, plain }];
  const isAdvised = (option: string) => [problem, ...errors].some((fault) => fault.option === option);
  const [mayHaveLeft, needsEncoding] = [isAdvised('unfinished'), isAdvised('encoding')];

  function sendAgain(entered: Entered) {
    const edited = badLines.flatMap((bad, index) => {
      const text = entered.all('line')[index] ?? bad.text;
      return text === bad.text ? [] : { ...bad, text };
    });
    const earlier = options.mends?.filter((mend) => !edited.some((bad) => isOn(bad)(mend))) ?? [];
    retry(dropped, {
      mends: [...earlier, ...edited],
      ...(entered.ticked('left') && { unfinished: 'withdraw' }),
      ...(needsEncoding && { encoding: entered.given('encoding') }),
      ...(kind === 'game' && identityIn(entered)),
    });
  }

  const faults = <Remarks remarks={others} look="notice bad" />;
  if (kind !== 'game' && badLines.length === 0 && !needsEncoding) return faults;
  return (
    <Form action="Send again" onSubmit={sendAgain}>
      {faults}
      {badLines.map((bad) => (
        <BadLine
          key={JSON.stringify(bad)}
          {...bad}
          faults={errors.filter(isOn(bad)).map(inWords).join(' ')}
        />
      ))}
      {badLines.length > 0 && (
        <p class="hint">
          {moreErrors && `There are ${moreErrors} more bad lines. `}Nothing from this file was recorded. Mend
          each line here, or empty it to leave it out. Your own copy is not changed.
        </p>
      )}
      {mayHaveLeft && <Tick label="A line that stops early is a bowler who left" name="left" />}
      {needsEncoding && <EncodingSelect initial={options.encoding} />}
      {kind === 'game' && <GameIdentityFields options={options} isOpen={badLines.length === 0} />}
    </Form>
  );
}

const identityIn = (entered: Entered): Options => ({
  playedOn: entered.given('playedOn'),
  number: entered.number('number'),
  lane: entered.given('lane'),
});

const GameIdentityFields = ({ options, isOpen }: { options: Options; isOpen: boolean }) => (
  <details open={isOpen}>
    <summary>Give the date, game number or lane</summary>
    <div class="fields">
      <Field label="Date" name="playedOn" type="date" defaultValue={options.playedOn} />
      <Field
        label="Game number"
        name="number"
        type="number"
        min={0}
        defaultValue={options.number?.toString()}
      />
      <Field label="Lane" name="lane" maxLength={20} defaultValue={options.lane} />
    </div>
  </details>
);

export const GameIdentityForm = ({ dropped }: { dropped: Dropped }) => (
  <Form action="Send again" onSubmit={(entered) => retry(dropped, identityIn(entered))}>
    <GameIdentityFields options={dropped.attempt.options} isOpen />
  </Form>
);
