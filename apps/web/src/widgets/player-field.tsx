import { useId, useState } from 'preact/hooks';
import { get } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { Field } from './field';

export function PlayerField({ label, name, required }: { label: string; name: string; required?: boolean }) {
  const list = useId();
  const [search, setSearch] = useState('');
  const { answer } = useAnswer(() => get('/v1/players', { search, limit: 30 }), [search]);
  return (
    <div>
      <Field
        label={label}
        name={name}
        required={required}
        list={list}
        onInput={(event) => setSearch(event.currentTarget.value.trim())}
      />
      <datalist id={list}>
        {answer?.items.map((player) => !player.erased && <option key={player.id} value={player.name} />)}
      </datalist>
    </div>
  );
}
