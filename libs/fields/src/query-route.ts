import {
  type ExecutionContext,
  HttpCode,
  type Type,
  applyDecorators,
  createParamDecorator,
} from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import { Refusal, forPrograms, say } from '@scorebook/refusal';
import { type InputClass, fieldsOf, schemaOf } from './field';
import { fromText, parseInput } from './parse-input';

const queryIn = createParamDecorator(({ type }: { type: InputClass }, context: ExecutionContext) => {
  const { params, query } = context.switchToHttp().getRequest<{ params: object; query: object }>();
  try {
    return parseInput(type, fromText(type, { ...query, ...params }));
  } catch (error) {
    const faults = error instanceof Refusal ? (error.particulars.errors ?? []) : [];
    const inPath = faults.find((fault) => 'field' in fault && Object.hasOwn(params, fault.field));
    throw inPath
      ? Refusal.notFound(say`There is nothing at this address${forPrograms(`: its ${inPath.message}`, '.')}`)
      : error;
  }
});

/** A request's path and query string, as a checked instance of the class that declares them. */
export const Input = (type: InputClass): ParameterDecorator => queryIn({ type });

const bodyIn = createParamDecorator(({ type }: { type: InputClass }, context: ExecutionContext) => {
  const { body = {} } = context.switchToHttp().getRequest<{ body?: unknown }>();
  return parseInput(type, body);
});

/** The body of a request that is not a command, as a checked instance. No body is an empty one. */
export const BodyInput = (type: InputClass): ParameterDecorator => bodyIn({ type });

/** Describes a route that takes such a body. The class's name is the operation's id. */
export function ApiAction(type: InputClass, answer: Type, summary: string): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    ApiOperation({ operationId: type.name, summary }),
    ApiBody({ schema: schemaOf(type) }),
    ApiOkResponse({ type: answer, description: 'Done.' }),
  );
}

/** A query's fields, for OpenAPI. */
export function ApiInput(type: InputClass): MethodDecorator {
  return applyDecorators(
    ...[...fieldsOf(type)].map(([name, { kind, description, required }]) =>
      ApiQuery({ name, description, required, schema: kind.schema }),
    ),
  );
}

/** Describes a route that answers a query. `downloads` are the media types that it can give besides JSON. */
export function ApiQueryOperation(
  type: InputClass,
  answer: Type,
  summary: string,
  { operationId = type.name, downloads = [] }: { operationId?: string; downloads?: string[] } = {},
): MethodDecorator {
  // As content of their own, they would make a generated client's answer a union, to be cast at every use.
  const files = downloads.length > 0 ? ` With \`format\`, a file instead: ${downloads.join(' or ')}.` : '';
  return applyDecorators(
    ApiOperation({ operationId, summary }),
    ApiInput(type),
    ApiOkResponse({ type: answer, description: `${summary}.${files}` }),
  );
}
