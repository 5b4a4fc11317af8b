import type { Environment } from '../core/ports/environment.js';
import type { Logger } from '../core/ports/log.js';
import type { Remote } from '../core/records/pull-request.js';
import type { Redactor } from '../core/secrets/redact.js';
import type { GitHub } from '../github/client.js';

export interface PublishContext {
  readonly github: GitHub;
  /** The client for `push-token`, if one is set. */
  readonly pushClient?: GitHub;
  readonly remote: Remote;
  /** The remote's token is not the job's own, so a push starts CI as a person's would. */
  readonly usesPushToken: boolean;
  readonly env: Environment;
  readonly log: Logger;
  readonly redactor: Redactor;
  /** The workflow run, for the summary and the check to link to. */
  readonly runUrl?: string;
}
