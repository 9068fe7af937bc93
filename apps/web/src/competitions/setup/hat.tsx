import { Select } from '../../widgets/field';
import type { Entrant } from '../competition';

const BYE = 'bye';

/** An entrant's id, null for a bye, or nothing until it is drawn. */
export type Hat = (string | null | undefined)[];

interface Props {
  entrants: Entrant[];
  hat: Hat;
  onChange: (hat: Hat) => void;
}

/** The first round's ties, filled in as the names come out. Each menu has only what is still in the hat. */
export function HatFields({ entrants, hat, onChange }: Props) {
  const hasBye = hat.filter((place) => place === null).length < hat.length - entrants.length;
  const menuAt = (place: number) => {
    const [own, opponent] = [hat[place], hat[place % 2 === 0 ? place + 1 : place - 1]];
    const take = (value: string) => onChange(hat.with(place, value === BYE ? null : value || undefined));
    return (
      <Select
        key={place}
        label={`Tie ${Math.floor(place / 2) + 1}, ${place % 2 === 0 ? 'home' : 'away'}`}
        required
        value={own === null ? BYE : (own ?? '')}
        onInput={(event) => take(event.currentTarget.value)}
      >
        <option value="">Not drawn</option>
        {entrants
          .filter(({ id }) => id === own || !hat.includes(id))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        {(own === null || (hasBye && opponent !== null)) && <option value={BYE}>A bye</option>}
      </Select>
    );
  };
  return (
    <>
      <p class="hint">
        Fill in the ties as the names came out. The winners of ties 1 and 2 meet next, and so on.
      </p>
      <div class="fields in-pairs">{hat.map((_, place) => menuAt(place))}</div>
    </>
  );
}
