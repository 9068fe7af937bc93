const LATEST_KEPT = 7;
const MONTHS_KEPT = 12;

/** A backup of this log. */
export interface Dated {
  /** YYYY-MM, by the club's calendar. */
  month: string;
  position: number;
}

/** The positions at which a name came into the record book and was erased from it. */
export interface Erasure {
  registeredAt: number;
  erasedAt: number;
}

/** Which of the backups, given newest first, can go. The newest never can. */
export function expired<Backup extends Dated>(
  backups: readonly Backup[],
  erasures: readonly Erasure[],
): Backup[] {
  const newest = backups[0]?.position ?? 0;
  const holdsErasedName = ({ position }: Dated) =>
    erasures.some(
      ({ registeredAt, erasedAt }) => registeredAt <= position && position < erasedAt && erasedAt <= newest,
    );
  const clean = backups.filter((backup) => !holdsErasedName(backup));
  const lastOfMonth = clean.filter((backup) => backup === clean.find(({ month }) => month === backup.month));
  const kept = new Set([...clean.slice(0, LATEST_KEPT), ...lastOfMonth.slice(0, MONTHS_KEPT)]);
  return backups.filter((backup) => !kept.has(backup));
}
