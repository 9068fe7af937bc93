import { ROLES, type Role, requireRole } from './roles';

describe('roles', () => {
  it.each<[Role, Role[]]>([
    ['member', ['member']],
    ['viewer', ['viewer']],
    ['scorer', ['viewer', 'scorer']],
    ['admin', ['member', 'viewer', 'scorer', 'admin']],
  ])('let a key of the %s role do the work of %j, and no more', (role, allowed) => {
    const attempt = (needed: Role) => () => requireRole({ name: 'table-3', role }, needed, 'VoidFrame');
    for (const needed of allowed) expect(attempt(needed)).not.toThrow();
    for (const needed of ROLES.filter((each) => !allowed.includes(each))) {
      expect(attempt(needed)).toThrow(
        expect.objectContaining({
          status: 403,
          message: `VoidFrame needs a key with the ${needed} role; this key's role is ${role}.`,
        }),
      );
    }
  });
});
