import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { PublicRead } from '@scorebook/access';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { ListResults } from './list-results';
import { ResultPageView } from './result.view';

@Controller('v1/results')
@PublicRead()
@ApiTags('Results')
export class ResultsController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get()
  @ApiQueryOperation(ListResults, ResultPageView, 'Results, in the order in which they last changed')
  list(@Input(ListResults) query: ListResults): Promise<ResultPageView> {
    return this.queryBus.execute(query);
  }
}
