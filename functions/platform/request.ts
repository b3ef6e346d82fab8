import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import english from 'zod/v4/locales/en.js';
import { ApiError } from '#shared/api/errors.ts';
import { defaultMaxBytes, type Route } from '#shared/api/route.ts';

const inEnglish = { error: english().localeError };

export function parseRequest(route: Route, event: APIGatewayProxyEventV2): unknown {
  const input = route.method === 'GET' ? (event.queryStringParameters ?? {}) : parseBody(route, event);
  const parsed = route.request.safeParse(input, inEnglish);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.').slice(0, 100) || 'the request';
  throw new ApiError('invalid_request', `Correct ${field} and send it again. ${issue?.message}.`);
}

function parseBody({ maxBytes = defaultMaxBytes }: Route, event: APIGatewayProxyEventV2): unknown {
  const body = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
  if (body.length > maxBytes) {
    throw new ApiError('too_large', `The body is over ${maxBytes} bytes. Send it in smaller parts.`);
  }
  try {
    return body.length === 0 ? {} : JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw new ApiError('invalid_request', 'The body is not JSON. Send a JSON object.');
  }
}
