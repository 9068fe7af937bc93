import { Refusal } from '@scorebook/refusal';

export function checkDaysInOrder(from: string, to: string): void {
  if (from > to) throw Refusal.malformed({ field: 'from', message: `from (${from}) is after to (${to}).` });
}
