import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { actsAs } from '@scorebook/access';
import { EventLog } from '@scorebook/event-store';
import { findPlayer, foldName, isId, objectionToName, unknownPlayer } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { FastifyRequest } from 'fastify';

/** On every route, a visitor or a member finds a player only by id or by the name that is shown. */
@Injectable()
export class AliasesGuard implements CanActivate {
  constructor(private readonly log: EventLog) {}

  canActivate(context: ExecutionContext): true | Promise<true> {
    const { author, query, params } = context.switchToHttp().getRequest<FastifyRequest>();
    return actsAs(author, 'viewer') ? true : this.check({ ...(query as object), ...(params as object) });
  }

  private async check({ player, entrant }: Record<string, unknown>): Promise<true> {
    // A name that nobody has is refused here too, so that the answer does not tell it from an alias.
    if (isName(player) && (await this.standingOf(player)) !== 'shown') throw unknownPlayer(player);
    if (isName(entrant) && (await this.standingOf(entrant)) === 'alias' && !(await this.isTeam(entrant)))
      throw Refusal.notFound(`There is no entrant named ${entrant}.`);
    return true;
  }

  private async standingOf(name: string): Promise<'shown' | 'alias' | 'unknown'> {
    const player = await findPlayer(this.log.records(), name);
    if (!player) return 'unknown';
    return foldName(player.name) === foldName(name) ? 'shown' : 'alias';
  }

  /** A team may be called 7 while somebody's member number is 7. */
  private async isTeam(name: string): Promise<boolean> {
    const { rows } = await this.log
      .records()
      .sql.query<{ entrant: string }>('SELECT DISTINCT entrant FROM reporting.standings');
    return rows.some(({ entrant }) => foldName(entrant) === foldName(name));
  }
}

const isName = (given: unknown): given is string =>
  typeof given === 'string' && !isId(given) && !objectionToName(given);
