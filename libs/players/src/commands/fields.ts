import { OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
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

/** Declares `knownPlayers`, on any command that can register a player. */
export const KnownPlayers = () =>
  OptionalField(kinds.flag, 'Refuses a name that nobody has, instead of registering a player.');

export const groupName = kinds.textThat(
  `a group's name of ${NAME}`,
  { minLength: 1, maxLength: LIMITS.nameLength },
  (text) => !objectionToName(text),
);
