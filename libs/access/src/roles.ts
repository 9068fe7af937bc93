import { Refusal } from '@scorebook/refusal';

/** Each role may do all that those before it may. */
export const ROLES = ['viewer', 'scorer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Who is asking. The name is recorded with every event they cause. */
export interface Author {
  name: string;
  role: Role;
}

/** The holder of SCOREBOOK_ADMIN_KEY, or of the key in the data folder. */
export const ADMIN: Author = { name: 'admin', role: 'admin' };

/** Whoever can run the program can already reach the database, so needs no key. */
export const COMMAND_LINE: Author = { name: 'command-line', role: 'admin' };

export function requireRole(author: Author, role: Role, action: string): void {
  if (ROLES.indexOf(author.role) < ROLES.indexOf(role)) {
    throw Refusal.forbidden(
      `${action} needs a key with the ${role} role; this key's role is ${author.role}.`,
    );
  }
}
