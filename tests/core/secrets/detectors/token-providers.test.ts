import { describe, expect, it } from 'vitest';
import { PROVIDERS } from '../../../../src/core/secrets/detectors/token-providers.js';
import { findSecrets } from '../../../../src/core/secrets/find-secrets.js';
import { createRedactor, REDACTED } from '../../../../src/core/secrets/redact.js';
import { noise } from '../../../support/secrets.js';

const hex = (length: number) => noise(length, '0123456789abcdef');
const upper = (length: number) => noise(length, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567');
const digits = (length: number) => noise(length, '123456789');

/** A token of each kind, after the text that identifies it if it has no prefix. */
const EXAMPLES: Record<string, string | [string, string]> = {
  'anthropic-key': `sk-ant-api03-${noise(93)}AA`,
  'openrouter-key': `sk-or-v1-${hex(64)}`,
  'openai-key': `sk-proj-${noise(70)}_${noise(80)}`,
  'groq-key': `gsk_${noise(52)}`,
  'xai-key': `xai-${noise(80)}`,
  'perplexity-key': `pplx-${noise(48)}`,
  'hugging-face-token': `hf_${noise(34)}`,
  'replicate-token': `r8_${noise(37)}`,
  'google-api-key': `AIza${noise(34)}-`,
  'github-token': `github_pat_${noise(22)}_${noise(59)}`,
  'gitlab-token': `glpat-${noise(20)}`,
  'npm-token': `npm_${noise(36)}`,
  'pypi-token': `pypi-AgE${noise(150)}`,
  'rubygems-key': `rubygems_${hex(48)}`,
  'docker-token': `dckr_pat_${noise(27)}`,
  'aws-access-key-id': `AKIA${upper(16)}`,
  'aws-secret-key': ['aws_secret_access_key = ', `${noise(20)}/${noise(19)}`],
  'azure-storage-key': ['AccountName=shop;AccountKey=', `${noise(86)}==`],
  'azure-client-secret': `${noise(3)}8Q~${noise(34)}`,
  'google-client-secret': `GOCSPX-${noise(28)}`,
  'google-access-token': `ya29.${noise(160)}`,
  'digitalocean-token': `dop_v1_${hex(64)}`,
  'databricks-token': `dapi${hex(32)}`,
  'vault-token': `hvs.${noise(95)}`,
  'terraform-token': `${noise(14)}.atlasv1.${noise(67)}`,
  'pulumi-token': `pul-${hex(40)}`,
  'doppler-token': `dp.st.prd.${noise(43)}`,
  'netlify-token': `nfp_${noise(36)}`,
  'supabase-key': `sbp_${hex(40)}`,
  'planetscale-token': `pscale_pw_${noise(43)}`,
  'tailscale-key': `tskey-auth-${noise(12)}-${noise(33)}`,
  'age-key': `AGE-SECRET-KEY-1${upper(58)}`,
  'stripe-key': `sk_live_${noise(24)}`,
  'stripe-webhook-secret': `whsec_${noise(32)}`,
  'square-token': `sq0atp-${noise(22)}`,
  'shopify-token': `shpat_${hex(32)}`,
  'slack-token': `xoxb-${digits(12)}-${digits(13)}-${noise(24)}`,
  'slack-webhook': [`https://hooks.slack.com/services/T${upper(8)}/B${upper(10)}/`, noise(24)],
  'discord-webhook': [`https://discord.com/api/webhooks/${digits(18)}/`, noise(68)],
  'telegram-token': ['https://api.telegram.org/bot', `${digits(10)}:AA${noise(33)}`],
  'mailgun-key': `key-${noise(32, '0123456789abcdef')}`,
  'sendgrid-key': `SG.${noise(22)}.${noise(43)}`,
  'mailchimp-key': `${hex(32)}-us12`,
  'twilio-key': `SK${hex(32)}`,
  'atlassian-token': `ATATT3${noise(186)}`,
  'linear-key': `lin_api_${noise(40)}`,
  'notion-token': `ntn_${digits(11)}${noise(35)}`,
  'postman-key': `PMAK-${hex(24)}-${hex(34)}`,
  'grafana-token': `glsa_${noise(32)}_${hex(8)}`,
  'sentry-token': `sntryu_${hex(64)}`,
  'new-relic-key': `NRAK-${upper(27)}`,
};

describe.each(PROVIDERS)('$kind', ({ id, severity, pattern }) => {
  const example = EXAMPLES[id] ?? '';
  const [lead, value] = typeof example === 'string' ? ['', example] : example;

  it('is found once, even in a test, and is hidden without being added', () => {
    const text = `api_key = "${lead}${value}"`;
    for (const path of ['app.py', 'tests/test_app.py']) {
      expect(findSecrets(text, path)).toMatchObject([{ rule: `secret/${id}`, severity, value }]);
    }
    expect(createRedactor().redact(text)).toBe(`api_key = "${lead}${REDACTED}"`);
  });

  it('is not reported once it is masked', () => {
    const masked = `${value.slice(0, -12)}${'x'.repeat(12)}`;
    expect(findSecrets(`api_key = "${lead}${masked}"`, 'app.py')).toEqual([]);
  });

  it('has no unbounded repetition in its pattern', () => {
    const outsideClasses = pattern.source.replace(/\\.|\[(?:\\.|[^\]])*\]/g, 'a');
    expect(outsideClasses).not.toMatch(/[*+]|,\}/);
  });
});
