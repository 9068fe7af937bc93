import { Controller, Get, Post } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Author, KeyHolder, PublicRead, Roles } from '@scorebook/access';
import {
  ApiAction,
  ApiInput,
  ApiQueryOperation,
  BodyInput,
  Field,
  Input,
  OptionalField,
  kinds,
} from '@scorebook/fields';
import { nameOrId } from '../commands/fields';
import { AN_ID } from '../queries/competition-query';
import { CaptainKeys } from './captain-keys';
import { GetInbox } from './inbox';
import { CaptainKeysView, InboxView, OverviewView } from './members.view';
import { GetOverview } from './overview';

class OneCompetition {
  @Field(nameOrId, AN_ID)
  id!: string;
}

class MakeCaptainKeys {
  @OptionalField(kinds.flag, 'Revokes the keys that the captains have, and makes new ones for all.')
  renew?: boolean;
}

@Controller('v1')
@ApiTags('Competitions')
export class MembersController {
  constructor(
    private readonly captainKeys: CaptainKeys,
    private readonly queryBus: QueryBus,
  ) {}

  @Get('players/:player/overview')
  @PublicRead()
  @ApiQueryOperation(GetOverview, OverviewView, "A player's sides, tables, fixtures and waiting cards")
  overview(@Input(GetOverview) query: GetOverview, @KeyHolder() holder?: Author): Promise<OverviewView> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Get('inbox')
  @Roles('viewer')
  @ApiQueryOperation(GetInbox, InboxView, 'Disputed and waiting cards, and past fixtures without a result')
  inbox(@Input(GetInbox) query: GetInbox, @KeyHolder() holder?: Author): Promise<InboxView> {
    query.reader = holder;
    return this.queryBus.execute(query);
  }

  @Post('competitions/:id/captain-keys')
  @Roles('admin')
  @ApiAction(MakeCaptainKeys, CaptainKeysView, "Make a key for each of a competition's captains who has none")
  @ApiInput(OneCompetition)
  makeKeys(
    @Input(OneCompetition) { id }: OneCompetition,
    @BodyInput(MakeCaptainKeys) { renew }: MakeCaptainKeys,
  ): Promise<CaptainKeysView> {
    return this.captainKeys.make(id, renew);
  }
}
