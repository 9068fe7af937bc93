import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Roles } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { ImportPageView } from './queries/imports.view';
import { ListImports } from './queries/list-imports';

@Controller('v1/imports')
@ApiTags('Imports')
export class ImportsController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get()
  @Roles('scorer')
  @ApiQueryOperation(ListImports, ImportPageView, 'Imports, newest first')
  list(@Input(ListImports) query: ListImports): Promise<ImportPageView> {
    return this.queryBus.execute(query);
  }
}
