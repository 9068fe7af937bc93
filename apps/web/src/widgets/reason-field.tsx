import { useState } from 'preact/hooks';
import { get, pagesOf } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { Field } from './field';

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];

const everyPlayer = () => pagesOf((cursor) => get('/v1/players', { query: { limit: 500, cursor } }), 4);

interface Props {
  label?: string;
  name?: string;
  required?: boolean;
  /** For a reason that a draft keeps. */
  initial?: string;
  onChange?: (reason: string) => void;
}

export function ReasonField({
  label = 'Reason',
  name = 'reason',
  required = true,
  initial = '',
  onChange,
}: Props) {
  const [typed, setTyped] = useState(initial);
  const words = wordsIn(typed);
  return (
    <Field
      label={label}
      name={name}
      required={required}
      maxLength={500}
      value={typed}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onChange?.(value);
      }}
      hint={
        <>
          {words.length > 0 && <NameSpotted words={words} />}A reason stays in the log for good, so leave
          names out.
        </>
      }
    />
  );
}

function NameSpotted({ words }: { words: string[] }) {
  const { answer } = useAnswer(['every player'], everyPlayer, ['player']);
  const named = answer?.items.find(
    ({ name, aliases, erased }) =>
      !erased && wordsIn([name, ...aliases].join(' ')).some((word) => words.includes(word)),
  );
  return named ? <strong class="caution">This seems to name {named.name}. </strong> : null;
}
