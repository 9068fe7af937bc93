import { plainly } from '../api/plain-words';
import type { Problem, Schemas } from '../api/types';
import { Field, Select, Tick } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { BadLine } from './bad-line';
import { type Dropped, retry } from './tray';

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
  const { errors = [], detail, moreErrors } = problem;
  const isAboutReading = ({ message }: { message: string }) => /--(date-order|scores|column)\b/.test(message);
  const badLines = problem.badLines?.filter((bad) => !errors.filter(isOn(bad)).every(isAboutReading)) ?? [];
  const others =
    errors.length > 0
      ? errors.filter((fault) => !badLines.some((bad) => isOn(bad)(fault)))
      : [{ message: detail }];
  const mentions = (word: string) =>
    [detail, ...errors.map(({ message }) => message)].some((text) => text.includes(word));
  const [mayHaveLeft, needsEncoding] = [mentions('--unfinished'), mentions('--encoding')];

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
      ...(kind === 'game' && {
        playedOn: entered.given('playedOn'),
        number: entered.number('number'),
        lane: entered.given('lane'),
      }),
    });
  }

  const faults = others.map(({ message }, index) => (
    <p key={index} class="notice bad">
      {plainly(message, errors)}
    </p>
  ));
  if (kind !== 'game' && badLines.length === 0 && !needsEncoding) return <>{faults}</>;
  return (
    <Form action="Send again" onSubmit={sendAgain}>
      {faults}
      {badLines.map((bad) => (
        <BadLine
          key={JSON.stringify(bad)}
          {...bad}
          faults={errors
            .filter(isOn(bad))
            .map(({ message }) => plainly(message))
            .join(' ')}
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
      {kind === 'game' && (
        <details open={badLines.length === 0}>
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
      )}
    </Form>
  );
}
