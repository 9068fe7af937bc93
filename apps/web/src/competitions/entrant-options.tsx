import type { Competition } from './competition';

export const EntrantOptions = ({ entrants }: Competition) => (
  <>
    {entrants.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ))}
  </>
);
