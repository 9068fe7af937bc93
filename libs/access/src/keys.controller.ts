import { Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ApiAction, ApiQueryOperation, BodyInput, Field, Input, kinds } from '@scorebook/fields';
import { Roles } from './api-key.guard';
import { KeyListView, KeyView, NewKeyView } from './key.view';
import { Keys } from './keys';
import { ROLES, type Role } from './roles';

const keyName = kinds.line(100);

class CreateKey {
  @Field(keyName, 'Recorded with every event that the key causes, and never used twice.')
  name!: string;

  @Field(kinds.oneOf(ROLES), 'What it may do.')
  role!: Role;
}

class RevokeKey {
  @Field(keyName, "The key's name.")
  name!: string;
}

@Controller('v1/keys')
@Roles('admin')
@ApiTags('Keys')
export class KeysController {
  constructor(private readonly keys: Keys) {}

  @Get()
  @ApiQueryOperation(Object, KeyListView, 'The keys, revoked ones too', { operationId: 'ListKeys' })
  async list(): Promise<KeyListView> {
    return { items: await this.keys.list() };
  }

  @Post()
  @ApiAction(CreateKey, NewKeyView, 'Make a key')
  async create(@BodyInput(CreateKey) { name, role }: CreateKey): Promise<NewKeyView> {
    return { name, role, key: await this.keys.create(name, role) };
  }

  @Delete(':name')
  @ApiQueryOperation(RevokeKey, KeyView, 'Stop a key from working')
  revoke(@Input(RevokeKey) { name }: RevokeKey): Promise<KeyView> {
    return this.keys.revoke(name);
  }
}
