import {
  type CanActivate,
  type ExecutionContext,
  Injectable,
  SetMetadata,
  applyDecorators,
  createParamDecorator,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiSecurity } from '@nestjs/swagger';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import type { FastifyRequest } from 'fastify';
import { type Author, type Role, actsAs, requireRole } from './roles';

declare module 'fastify' {
  interface FastifyRequest {
    /** Whose key the request carries. It is looked up before the body is read. */
    author: Author | undefined;
  }
}

type Access = Role | 'any-key' | 'public-read' | 'public';

const ACCESS = Symbol('access');

/** For keys that may do this role's work. A route that has none of these decorators is for admins. */
export const Roles = (role: Role) => applyDecorators(SetMetadata(ACCESS, role), ApiSecurity('key'));

/** For the routes that take commands, each of which says who may send it. */
export const AnyKey = () => applyDecorators(SetMetadata(ACCESS, 'any-key'), ApiSecurity('key'));

/** For any key, and for visitors where SCOREBOOK_PUBLIC_READ is on. */
export const PublicRead = () =>
  applyDecorators(SetMetadata(ACCESS, 'public-read'), ApiSecurity('key'), ApiSecurity({}));

/** For everyone: it holds no record. */
export const Public = () => SetMetadata(ACCESS, 'public');

/** Whoever reads more than a visitor does. A member does not, and so is undefined here, as a visitor is. */
export const Caller = createParamDecorator((_data: unknown, context: ExecutionContext) => {
  const author = authorIn(context);
  return actsAs(author, 'viewer') ? author : undefined;
});

/** The holder of the request's key, even a member: for what is their own. */
export const KeyHolder = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  authorIn(context),
);

@Injectable()
export class ApiKeyGuard implements CanActivate {
  private readonly known = new Map<object, Access>();

  constructor(
    private readonly reflector: Reflector,
    private readonly settings: Settings,
  ) {}

  canActivate(context: ExecutionContext): true {
    const access = this.accessTo(context);
    if (access === 'public' || (access === 'public-read' && this.settings.publicRead)) return true;
    const author = authorIn(context);
    if (!author) throw Refusal.keyNeeded();
    if (access !== 'public-read' && access !== 'any-key') requireRole(author, access, 'This route');
    return true;
  }

  private accessTo(context: ExecutionContext): Access {
    const route = context.getHandler();
    const access =
      this.known.get(route) ??
      this.reflector.getAllAndOverride<Access | undefined>(ACCESS, [route, context.getClass()]) ??
      'admin';
    this.known.set(route, access);
    return access;
  }
}

function authorIn(context: ExecutionContext): Author | undefined {
  return context.switchToHttp().getRequest<FastifyRequest>().author;
}
