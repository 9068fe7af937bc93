import { useState } from 'preact/hooks';
import { get, pagesOf } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { Field } from './field';

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];

const everyPlayer = () => pagesOf((cursor) => get('/v1/players', { query: { limit: 500, cursor } }), 4);

export function ReasonField({ label = 'Reason', name = 'reason', required = true }) {
  const [words, setWords] = useState<string[]>([]);
  return (
    <Field
      label={label}
      name={name}
      required={required}
      maxLength={500}
      onInput={(event) => setWords(wordsIn(event.currentTarget.value))}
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
