import type { Entrant } from './competition';

export const VenueOptions = ({ id, entrants }: { id: string; entrants: Entrant[] }) => (
  <datalist id={id}>
    {[...new Set(entrants.flatMap(({ venue }) => venue ?? []))].map((venue) => (
      <option key={venue} value={venue} />
    ))}
  </datalist>
);
