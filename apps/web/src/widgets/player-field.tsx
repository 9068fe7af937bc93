import { useId, useRef, useState } from 'preact/hooks';
import { get } from '../api/queries';
import { useQuery, useSteady } from '../live/use-answer';
import { Field } from './field';
import { useCheck } from './form';

export function PlayerOptions({ id, search, most = 30 }: { id: string; search?: string; most?: number }) {
  const query = { search: search?.trim() ? search.trim() : undefined, limit: most };
  const { answer } = useSteady(useQuery('/v1/players', { query }, ['player']));
  return (
    <datalist id={id}>
      {answer?.items.map((player) => !player.erased && <option key={player.id} value={player.name} />)}
    </datalist>
  );
}

interface Props {
  label: string;
  name: string;
  'aria-label'?: string;
  placeholder?: string;
  required?: boolean;
  /** An unknown name would register a player, so one that looks like a known name is asked about first. */
  mayBeNew?: boolean;
  initial?: string;
  /** For a name that a draft keeps. */
  value?: string;
  /** The names to suggest until something else is typed, such as a team's. */
  offers?: string[];
  onChange?: (name: string) => void;
}

export function PlayerField({ mayBeNew, initial = '', value, offers = [], onChange, ...field }: Props) {
  const list = useId();
  const [own, setTyped] = useState(initial);
  const typed = value ?? own;
  const [lookalikes, setLookalikes] = useState<string[]>([]);
  const confirmed = useRef('');
  const like = typed.trim();
  const isOffered = offers.some((name) => name.toLowerCase().includes(like.toLowerCase()));

  useCheck(async () => {
    if (!mayBeNew || !like || like === confirmed.current || offers.includes(like)) return true;
    const { items } = await get('/v1/players', { query: { like, limit: 3 } });
    setLookalikes(items.map((player) => player.name));
    return items.length === 0;
  });
  const enter = (name: string) => {
    setTyped(name);
    setLookalikes([]);
    onChange?.(name);
  };
  const settleOn = (name: string) => enter((confirmed.current = name));

  return (
    <div class="player-field">
      <Field
        {...field}
        list={list}
        maxLength={100}
        value={typed}
        onInput={(event) => enter(event.currentTarget.value)}
      />
      {isOffered ? (
        <datalist id={list}>
          {offers.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      ) : (
        <PlayerOptions id={list} search={typed} />
      )}
      {lookalikes.length > 0 && (
        <div class="notice stack" role="alert">
          <p>Did you mean {lookalikes.join(' or ')}?</p>
          <div class="row">
            {lookalikes.map((name) => (
              <button key={name} type="button" class="button small primary" onClick={() => settleOn(name)}>
                Yes, {name}
              </button>
            ))}
            <button type="button" class="button small" onClick={() => settleOn(like)}>
              No, {like} is new
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
