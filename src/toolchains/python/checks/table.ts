import type { CheckDefinition } from '../../checks/definition.js';
import { ALEMBIC_MIGRATIONS } from './alembic-migrations.js';
import { DJANGO_MIGRATIONS } from './django-migrations.js';
import { TYPE_CHECKERS } from './type-checkers.js';

export const PYTHON_CHECKS: readonly CheckDefinition[] = [
  ...TYPE_CHECKERS,
  DJANGO_MIGRATIONS,
  ALEMBIC_MIGRATIONS,
];
