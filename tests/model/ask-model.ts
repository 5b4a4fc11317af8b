import { expect } from 'vitest';
import type { Environment } from '../../src/core/ports/environment.js';
import { type Model, ModelError, type ModelRequest } from '../../src/core/ports/model.js';
import { selectModels } from '../../src/model/select-models.js';

export function firstModel(env: Environment, spec?: string): Model {
  const [model] = selectModels(spec, env).models;
  if (!model) throw new Error('No model was selected.');
  return model;
}

export function askModel(model: Model, overrides: Partial<ModelRequest> = {}) {
  const schema = { title: 'logic', type: 'object', properties: { answer: { type: 'string' } } };
  return model.complete({
    system: 'Answer in JSON.',
    messages: [{ role: 'user', content: 'Is it right?' }],
    output: { name: 'logic', schema },
    maxOutputTokens: 100,
    signal: new AbortController().signal,
    ...overrides,
  });
}

export async function faultOf(model: Model, overrides?: Partial<ModelRequest>) {
  const error = await askModel(model, overrides).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(ModelError);
  return error as ModelError;
}
