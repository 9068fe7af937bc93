const LATEST_KEPT = 7;
const MONTHS_KEPT = 12;

/** A backup of this log. */
export interface Dated {
  /** YYYY-MM, by the club's calendar. */
  month: string;
}

/** Which of the backups, given newest first, can go. The newest never can. */
export function expired<Backup extends Dated>(backups: readonly Backup[]): Backup[] {
  const lastOfMonth = backups.filter(
    (backup) => backup === backups.find(({ month }) => month === backup.month),
  );
  const kept = new Set([...backups.slice(0, LATEST_KEPT), ...lastOfMonth.slice(0, MONTHS_KEPT)]);
  return backups.filter((backup) => !kept.has(backup));
}
