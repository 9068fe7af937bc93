/** A row of a division's table. */
interface Placed {
  entrantId: string;
  position: number;
  withdrawn: boolean;
}

/**
 * For each row of a division, the division that it goes to, counted from the top; null for one that has withdrawn.
 * Where those who share a position would be parted, theirs is left undecided.
 */
export function destinationsIn(
  rows: Placed[],
  division: number,
  divisions: number,
  moving: number,
): Map<string, number | null | undefined> {
  const staying = rows.filter(({ withdrawn }) => !withdrawn);
  const byPlace = staying.map((_, place) => {
    if (division > 0 && place < moving) return division - 1;
    return division < divisions - 1 && place >= staying.length - moving ? division + 1 : division;
  });
  return new Map(
    rows.map(({ entrantId, position, withdrawn }) => {
      const [only, another] = new Set(byPlace.filter((_, place) => staying[place]?.position === position));
      return [entrantId, withdrawn ? null : another === undefined ? only : undefined];
    }),
  );
}
