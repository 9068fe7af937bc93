import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Roles } from '@scorebook/access';
import { ApiAction, ApiInput, BodyInput, Field, Input, OptionalField, kinds } from '@scorebook/fields';
import { nameOrId } from '../commands/fields';
import { AN_ID } from '../queries/competition-query';
import { CaptainKeys } from './captain-keys';
import { CaptainKeysView } from './members.view';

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
  constructor(private readonly captainKeys: CaptainKeys) {}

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
