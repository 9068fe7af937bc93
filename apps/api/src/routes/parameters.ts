import { applyDecorators } from '@nestjs/common';
import { ApiParam, ApiQuery } from '@nestjs/swagger';
import { type InputClass, fieldsOf, fromText, parseInput } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import type { FastifyRequest } from 'fastify';

/** A request's path and query string, as a checked instance of the class that declares them. */
export function queryIn<T extends object>(request: FastifyRequest, type: InputClass<T>): T {
  const path = request.params as object;
  try {
    return parseInput(type, fromText(type, { ...(request.query as object), ...path }));
  } catch (error) {
    const faults = error instanceof Refusal ? (error.particulars.errors ?? []) : [];
    const inPath = faults.find((fault) => 'field' in fault && Object.hasOwn(path, fault.field));
    throw inPath ? Refusal.notFound(`There is nothing at this address: its ${inPath.message}`) : error;
  }
}

/** The same fields, for OpenAPI. */
export function ApiParameters(type: InputClass, route = ''): MethodDecorator {
  return applyDecorators(
    ...[...fieldsOf(type)].map(([name, { kind, description, required }]) =>
      (route.split('/').includes(`:${name}`) ? ApiParam : ApiQuery)({
        name,
        description,
        required,
        schema: kind.schema,
      }),
    ),
  );
}
