import { Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { KeyListView, KeyView, Keys, NewKeyView, ROLES, type Role, Roles } from '@scorebook/access';
import {
  ApiAction,
  ApiQueryOperation,
  BodyInput,
  Field,
  Input,
  OptionalField,
  kinds,
} from '@scorebook/fields';
import { MemberKeys, playerReference } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';

const keyName = kinds.line(100);

const fault = (field: string, why: string) => Refusal.malformed({ field, message: `${field} ${why}.` });

class CreateKey {
  @OptionalField(
    keyName,
    "Recorded with every event that the key causes, and never used twice. Not for a member's.",
  )
  name?: string;

  @Field(kinds.oneOf(ROLES), 'What it may do.')
  role!: Role;

  @OptionalField(playerReference, "Only for a member's key: whom it stands for, by name or id.")
  player?: string;
}

class OneKey {
  @Field(keyName, "The key's name.")
  name!: string;
}

@Controller('v1/keys')
@Roles('admin')
@ApiTags('Keys')
export class KeysController {
  constructor(
    private readonly keys: Keys,
    private readonly memberKeys: MemberKeys,
  ) {}

  @Get()
  @ApiQueryOperation(Object, KeyListView, 'The keys, revoked ones too', { operationId: 'ListKeys' })
  async list(): Promise<KeyListView> {
    return { items: await this.keys.list() };
  }

  @Post()
  @ApiAction(CreateKey, NewKeyView, 'Make a key')
  async create(@BodyInput(CreateKey) { name, role, player }: CreateKey): Promise<NewKeyView> {
    if (role === 'member') {
      if (name !== undefined) throw fault('name', "is not for a member's key, which Scorebook names");
      if (player === undefined) throw fault('player', "is missing; a member's key stands for one");
      return this.memberKeys.create(player);
    }
    if (player !== undefined) throw fault('player', 'is only for the role member');
    if (name === undefined) throw fault('name', `is missing; it must be ${keyName.expected}`);
    return { name, role, key: await this.keys.create(name, role) };
  }

  @Delete(':name')
  @ApiQueryOperation(OneKey, KeyView, 'Stop a key from working', { operationId: 'RevokeKey' })
  revoke(@Input(OneKey) { name }: OneKey): Promise<KeyView> {
    return this.keys.revoke(name);
  }

  @Post(':name/resume')
  @HttpCode(200)
  @ApiQueryOperation(OneKey, KeyView, 'Let a restored key in again', { operationId: 'ResumeKey' })
  async resume(@Input(OneKey) { name }: OneKey): Promise<KeyView> {
    return (await this.keys.resume([name]))[0] as KeyView;
  }
}
