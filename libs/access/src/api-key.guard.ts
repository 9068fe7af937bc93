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
import { type Author, type Role, requireRole } from './roles';

declare module 'fastify' {
  interface FastifyRequest {
    /** Whose key the request carries. It is looked up before the body is read. */
    author: Author | undefined;
  }
}

const ACCESS = Symbol('access');

/** For keys with this role or a higher one. A route that has none of these decorators is for admins. */
export const Roles = (least: Role) => applyDecorators(SetMetadata(ACCESS, least), ApiSecurity('key'));

/** For any key, and for visitors where SCOREBOOK_PUBLIC_READ is on. */
export const PublicRead = () =>
  applyDecorators(SetMetadata(ACCESS, 'public-read'), ApiSecurity('key'), ApiSecurity({}));

/** For everyone: it holds no record. */
export const Public = () => SetMetadata(ACCESS, 'public');

/** The holder of the request's key; undefined for a visitor. */
export const Caller = createParamDecorator((_data: unknown, context: ExecutionContext) => authorIn(context));

@Injectable()
export class ApiKeyGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly settings: Settings,
  ) {}

  canActivate(context: ExecutionContext): true {
    const access =
      this.reflector.getAllAndOverride<Role | 'public-read' | 'public' | undefined>(ACCESS, [
        context.getHandler(),
        context.getClass(),
      ]) ?? 'admin';
    if (access === 'public' || (access === 'public-read' && this.settings.publicRead)) return true;
    const author = authorIn(context);
    if (!author) throw Refusal.keyNeeded();
    if (access !== 'public-read') requireRole(author, access, 'This route');
    return true;
  }
}

function authorIn(context: ExecutionContext): Author | undefined {
  return context.switchToHttp().getRequest<FastifyRequest>().author;
}
