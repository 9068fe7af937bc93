import { Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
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

class OneKey {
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
