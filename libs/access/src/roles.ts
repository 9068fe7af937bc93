import { Refusal, forPrograms, say } from '@scorebook/refusal';

export const ROLES = ['member', 'viewer', 'scorer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Whose work each role may do. A member has only what is declared for members. */
const ACTS_AS: Record<Role, readonly Role[]> = {
  member: ['member'],
  viewer: ['viewer'],
  scorer: ['viewer', 'scorer'],
  admin: ROLES,
};

/** Who is asking. The name is recorded with every event they cause. */
export interface Author {
  name: string;
  role: Role;
  /** Whom a member's key was made for. They may since have been merged into another. */
  playerId?: string;
}

/** The holder of SCOREBOOK_ADMIN_KEY, or of the key in the data folder. */
export const ADMIN: Author = { name: 'admin', role: 'admin' };

/** Whoever can run the program can already reach the database, so needs no key. */
export const COMMAND_LINE: Author = { name: 'command-line', role: 'admin' };

export const actsAs = (author: Author | undefined, role: Role): boolean =>
  author !== undefined && ACTS_AS[author.role].includes(role);

/** The action is a phrase, or a command's name. */
export function requireRole(author: Author, role: Role, action: string): void {
  if (!actsAs(author, role)) {
    const subject = action.includes(' ') ? action : forPrograms(action, 'This');
    throw Refusal.forbidden(
      say`${subject} needs a key with the ${role} role; this key's role is ${author.role}.`,
    );
  }
}
