import { endpoint } from '#functions/platform/endpoint.ts';
import { downloadRoute, readFileRoute, uploadRoute } from '#shared/api/files.ts';
import { allowDownload, allowDownloadByLink } from './download.ts';
import { allowUpload } from './upload.ts';

export const endpoints = [
  endpoint(uploadRoute, allowUpload),
  endpoint(downloadRoute, (request, context) => allowDownload(context, context.caller.userId, request)),
  endpoint(readFileRoute, (request, context) => allowDownloadByLink(context, request)),
];
