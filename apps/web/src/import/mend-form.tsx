import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../api/types';
import { isAdmin } from '../session/caller';
import { Field, Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { ReasonField } from '../widgets/reason-field';
import { BadLine } from './bad-line';
import { linesOf } from './file-lines';
import type { Attempt, Options } from './importing';

interface Props {
  attempt: Attempt;
  problem: Problem;
  retry: (attempt: Attempt) => void;
}

export function MendForm({ attempt, problem, retry }: Props) {
  const [lines, setLines] = useState<string[]>();
  useEffect(() => void linesOf(attempt.file).then(setLines), [attempt.file]);
  if (!lines) return null;
  const faults = problem.errors?.filter(({ line }) => line) ?? [];
  const badLines = [...new Set(faults.map(({ line = 0 }) => line))];
  const faultsOn = (line: number) =>
    faults.flatMap((fault) => (fault.line === line ? fault.message : [])).join(' ');

  const sendAgain = (entered: Entered) => {
    const mended = lines.map((text, index) =>
      badLines.includes(index + 1) ? (entered.all(`line${index + 1}`)[0] ?? text) : text,
    );
    const isEdited = mended.some((text, index) => text !== lines[index]);
    retry({
      kind: attempt.kind,
      file: isEdited ? new File([mended.join('\n')], attempt.file.name) : attempt.file,
      options: {
        playedOn: entered.given('playedOn'),
        number: entered.number('number'),
        dateOrder: entered.given('dateOrder') as Options['dateOrder'],
      },
    });
  };

  return (
    <Form action="Send again" onSubmit={sendAgain}>
      {badLines.length === 0 && <p class="notice bad">{problem.detail}</p>}
      {badLines.map((line) =>
        lines[line - 1] === undefined ? (
          <p key={line} class="notice bad">
            {faultsOn(line)}
          </p>
        ) : (
          <BadLine key={line} line={line} text={lines[line - 1]} faults={faultsOn(line)} />
        ),
      )}
      {badLines.length > 0 && (
        <p class="hint">
          Nothing from this file was recorded.{' '}
          {lines.length > 0
            ? 'Mend each line here, or empty it to leave it out. Your own copy is not changed.'
            : 'Mend it in the program that made it, and drop it here again.'}
        </p>
      )}
      <details open={badLines.length === 0 || attempt.kind === 'sheet'}>
        <summary>
          {attempt.kind === 'game' ? 'Give the date or game number' : 'Say how dates are written'}
        </summary>
        <OptionFields attempt={attempt} />
      </details>
    </Form>
  );
}

function OptionFields({ attempt: { kind, options } }: { attempt: Attempt }) {
  return (
    <div class="fields">
      {kind === 'game' ? (
        <>
          <Field label="Date" name="playedOn" type="date" defaultValue={options.playedOn} />
          <Field
            label="Game number"
            name="number"
            type="number"
            min={0}
            defaultValue={options.number?.toString()}
          />
        </>
      ) : (
        <Select label="Dates like 03/04/2024" name="dateOrder" initial={options.dateOrder}>
          <option value="">Tell from the sheet</option>
          <option value="dmy">Day first</option>
          <option value="mdy">Month first</option>
        </Select>
      )}
    </div>
  );
}

export function ReplaceForm({ attempt, problem, retry }: Props) {
  const replace = (entered: Entered) =>
    retry({ ...attempt, options: { ...attempt.options, replace: true, reason: entered.text('reason') } });
  return (
    <>
      {(problem.errors ?? [{ message: problem.detail }]).map(({ message }) => (
        <p key={message} class="notice bad">
          {message}
        </p>
      ))}
      {isAdmin() ? (
        <Form action="Replace what is recorded" danger onSubmit={replace}>
          <ReasonField />
        </Form>
      ) : (
        <p class="hint">An admin can replace what is recorded with this file.</p>
      )}
    </>
  );
}
