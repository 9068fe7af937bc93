import { useId, useRef, useState } from 'preact/hooks';
import { Unanswered } from '../api/failures';
import { get } from '../api/queries';
import { useQuery, useSteady } from '../live/use-answer';
import { member } from '../session/caller';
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

/** On a phone, the button that was pressed may be a screen away. */
const bringIntoSight = (question: Element | null) => question?.scrollIntoView({ block: 'center' });

export function PlayerField({ mayBeNew, initial = '', value, offers = [], onChange, ...field }: Props) {
  const list = useId();
  const [own, setTyped] = useState(initial);
  const typed = value ?? own;
  const [lookalikes, setLookalikes] = useState<string[]>([]);
  const [isUnchecked, setUnchecked] = useState(false);
  const confirmed = useRef('');
  const like = typed.trim();
  const isOffered = offers.some((name) => name.toLowerCase().includes(like.toLowerCase()));

  useCheck(async () => {
    if (!mayBeNew || !like || like === confirmed.current || offers.includes(like)) return true;
    try {
      const { items } = await get('/v1/players', { query: { like, limit: 3 } });
      setLookalikes(items.map((player) => player.name));
      return items.length === 0;
    } catch (failure) {
      // Only a captain's card can go on with no connection.
      if (!(failure instanceof Unanswered && member())) throw failure;
      setUnchecked(true);
      return false;
    }
  });
  const enter = (name: string) => {
    setTyped(name);
    setLookalikes([]);
    setUnchecked(false);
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
      {isUnchecked && (
        <div class="notice stack" role="alert" ref={bringIntoSight}>
          <p>
            {like} is not on the roster, and cannot be looked up with no signal. A wrong spelling makes a new
            player.
          </p>
          <button type="button" class="button small" onClick={() => settleOn(like)}>
            It is spelt right
          </button>
        </div>
      )}
      {lookalikes.length > 0 && (
        <div class="notice stack" role="alert" ref={bringIntoSight}>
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
