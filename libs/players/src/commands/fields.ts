import { kinds } from '@scorebook/fields';
import { LIMITS, Refusal } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import { isId } from '../directory';
import { objectionToName } from '../domain/name';

const NAME = `1 to ${LIMITS.nameLength} characters, without control characters`;

export const playerReference = kinds.textThat(
  `a player's id, or a name of ${NAME}`,
  {},
  (text) => !objectionToName(text),
);

export const newName = kinds.textThat(
  `a name of ${NAME}, and not an id`,
  { minLength: 1, maxLength: LIMITS.nameLength },
  (text) => !objectionToName(text) && !isId(text),
);

/** The day that a command's `playedOn` stands for. */
export function dayPlayed(calendar: Calendar, playedOn: string | undefined): string {
  if (playedOn === undefined) return calendar.today();
  const objection = calendar.objectionTo(playedOn);
  if (objection)
    throw Refusal.malformed({ field: 'playedOn', message: `playedOn ${playedOn} ${objection}.` });
  return playedOn;
}
