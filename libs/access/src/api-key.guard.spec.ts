import { Reflector } from '@nestjs/core';
import { ExecutionContextHost } from '@nestjs/core/helpers/execution-context-host';
import { Settings } from '@scorebook/settings';
import { ApiKeyGuard, Public, PublicRead, Roles } from './api-key.guard';

class Routes {
  @Public() health() {}
  @PublicRead() scores() {}
  @Roles('scorer') record() {}
  forgotten() {}
}

/** For a visitor, a member, a viewer, a scorer and an admin. */
function outcomes(route: keyof Routes, publicRead: string) {
  const guard = new ApiKeyGuard(new Reflector(), new Settings({ SCOREBOOK_PUBLIC_READ: publicRead }));
  return [undefined, 'member', 'viewer', 'scorer', 'admin'].map((role) => {
    const request = { author: role && { name: 'a key', role } };
    try {
      return guard.canActivate(new ExecutionContextHost([request], Routes, Routes.prototype[route]));
    } catch (error) {
      return error.status;
    }
  });
}

it.each([
  ['health', 'false', [true, true, true, true, true]],
  ['scores', 'false', [401, true, true, true, true]],
  ['scores', 'true', [true, true, true, true, true]],
  ['record', 'true', [401, 403, 403, true, true]],
  ['forgotten', 'true', [401, 403, 403, 403, true]],
] as const)('guards the route %s when public reading is %s', (route, publicRead, expected) => {
  expect(outcomes(route, publicRead)).toEqual(expected);
});
