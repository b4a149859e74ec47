import { type Remote, wrap } from 'comlink';
import type { JavaService } from '../../../java/service/JavaService.ts';
import { SITE } from '../../boot/site.ts';
import JavaWorker from './service.worker.ts?worker';

let started: Remote<JavaService> | undefined;

/** Starts the worker when it is first needed. */
export const javaService = (): Remote<JavaService> =>
  (started ??= wrap<JavaService>(new JavaWorker({ name: SITE.href })));
