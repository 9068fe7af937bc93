import { Refusal } from '@scorebook/refusal';

export function checkDaysInOrder(from: string, to: string): void {
  if (from <= to) return;
  const plain = `The first day, ${from}, is after the last, ${to}.`;
  throw Refusal.malformed({ field: 'from', message: `from (${from}) is after to (${to}).`, plain });
}
