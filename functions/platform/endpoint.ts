import type { ParsedRequestOf, ReplyOf, Route } from '#shared/api/route.ts';
import type { Caller } from './caller.ts';
import type { Services } from './services.ts';

export type Context<R extends Route> = Services & (R['access'] extends 'user' ? { caller: Caller } : unknown);

export interface Endpoint {
  route: Route;
  answer(request: unknown, context: Services & { caller?: Caller }): Promise<unknown>;
}

export interface Feature {
  /** How the paths of its routes begin. */
  under: string[];
  load(): Promise<{ endpoints: readonly Endpoint[] }>;
}

/** Pairs a route with its logic, which gets a validated request and throws `ApiError` to refuse it. */
export function endpoint<R extends Route>(
  route: R,
  answer: (request: ParsedRequestOf<R>, context: Context<R>) => Promise<ReplyOf<R>>,
): Endpoint {
  return { route, answer: answer as Endpoint['answer'] };
}
