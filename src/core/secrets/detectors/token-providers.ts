export interface TokenProvider {
  readonly id: string;
  readonly kind: string;
  /** `critical` if the token alone gives access to an account, its money or its releases. */
  readonly severity: 'critical' | 'high';
  /**
   * Every repetition has an upper bound, which keeps the search linear. A token with no prefix is
   * recognised by the text before it, and is then the group `token` at the pattern's end.
   */
  readonly pattern: RegExp;
  /** A literal part to test first, for a pattern that has no literal prefix and so is slow. */
  readonly hint?: RegExp;
}

function critical(id: string, kind: string, pattern: RegExp, hint?: RegExp): TokenProvider {
  return { id, kind, severity: 'critical', pattern, hint };
}

function high(id: string, kind: string, pattern: RegExp, hint?: RegExp): TokenProvider {
  return { id, kind, severity: 'high', pattern, hint };
}

/** When two patterns match the same text, the earlier one wins. */
export const PROVIDERS: readonly TokenProvider[] = [
  // Models
  critical('anthropic-key', 'Anthropic API key', /sk-ant-[a-z]{3,5}\d\d-[\w-]{32,200}/),
  critical('openrouter-key', 'OpenRouter API key', /sk-or-v1-[a-f0-9]{64}/),
  critical(
    'openai-key',
    'OpenAI-style API key',
    /sk-(?:(?:proj|svcacct|admin)-(?=[a-z_-]{0,40}[A-Z0-9])[\w-]{20,250}|[A-Za-z0-9]{32,100})/,
  ),
  critical('groq-key', 'Groq API key', /gsk_[A-Za-z0-9]{32,80}/),
  critical('xai-key', 'xAI API key', /xai-[A-Za-z0-9]{60,100}/),
  critical('perplexity-key', 'Perplexity API key', /pplx-[A-Za-z0-9]{40,60}/),
  critical('hugging-face-token', 'Hugging Face token', /hf_[A-Za-z0-9]{34,40}/),
  critical('replicate-token', 'Replicate token', /r8_[A-Za-z0-9]{37,40}/),
  // Maps and Firebase keys have the same shape, and are often public on purpose.
  high('google-api-key', 'Gemini or other Google API key', /AIza[\w-]{35}/),

  // Code hosts and package registries
  critical(
    'github-token',
    'GitHub token',
    /gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_[A-Za-z0-9]{22}_\w{40,220}/,
  ),
  critical('gitlab-token', 'GitLab token', /gl(?:pat|dt|rt|ptt)-[\w-]{20,200}/),
  critical('npm-token', 'npm token', /npm_[A-Za-z0-9]{36}/),
  critical('pypi-token', 'PyPI token', /pypi-AgE[\w-]{50,1000}/),
  critical('rubygems-key', 'RubyGems API key', /rubygems_[a-f0-9]{48}/),
  critical('docker-token', 'Docker access token', /dckr_[po]at_[\w-]{27,40}/),

  // Clouds and infrastructure
  high('aws-access-key-id', 'AWS access key id', /(?:AKIA|ASIA)[A-Z0-9]{16}/),
  critical(
    'aws-secret-key',
    'AWS secret access key',
    /(?:aws_?secret(?:_?access)?(?:_?key)?|secret_?access_?key)[\s"'\]:=>]{1,20}(?![a-z]{40})(?<token>[a-z0-9/+]{40})/i,
  ),
  critical('azure-storage-key', 'Azure storage key', /AccountKey=(?<token>[A-Za-z0-9/+]{86}==)/),
  critical('azure-client-secret', 'Azure client secret', /[\w~.]{3}\dQ~[\w~.-]{31,34}/),
  high('google-client-secret', 'Google OAuth client secret', /GOCSPX-[\w-]{28}/),
  high('google-access-token', 'Google OAuth access token', /ya29\.[\w-]{50,2000}/),
  critical('digitalocean-token', 'DigitalOcean token', /do[por]_v1_[a-f0-9]{64}/),
  critical('databricks-token', 'Databricks token', /dapi[a-f0-9]{32}/),
  critical('vault-token', 'HashiCorp Vault token', /hv[sb]\.[\w-]{24,300}(?<=[A-Z0-9].{0,23})/),
  critical(
    'terraform-token',
    'Terraform Cloud token',
    /[A-Za-z0-9]{14}\.atlasv1\.[\w-]{60,90}/,
    /\.atlasv1\./,
  ),
  critical('pulumi-token', 'Pulumi token', /pul-[a-f0-9]{40}/),
  critical(
    'doppler-token',
    'Doppler token',
    /dp\.(?:pt|sa|ct|st\.[\w-]{1,35})\.[A-Za-z0-9]{40,44}/,
  ),
  critical('netlify-token', 'Netlify token', /nfp_[A-Za-z0-9]{36}/),
  critical('supabase-key', 'Supabase secret key', /sbp_[a-f0-9]{40}|sb_secret_[\w-]{30,40}/),
  critical('planetscale-token', 'PlanetScale token', /pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/),
  critical(
    'tailscale-key',
    'Tailscale key',
    /tskey-[a-z]{3,7}-[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}/,
  ),
  critical('age-key', 'age secret key', /AGE-SECRET-KEY-1[A-Z0-9]{58}/),

  // Payments
  critical('stripe-key', 'Stripe live key', /[sr]k_live_[A-Za-z0-9]{20,250}/),
  high('stripe-webhook-secret', 'Stripe webhook secret', /whsec_[A-Za-z0-9]{32,64}/),
  critical('square-token', 'Square token', /sq0(?:atp|csp)-[\w-]{22,43}/),
  critical('shopify-token', 'Shopify token', /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}/),

  // Messaging
  critical('slack-token', 'Slack token', /(?:xox[abeprs]|xapp)-\d{1,14}-[A-Za-z0-9-]{16,200}/),
  high(
    'slack-webhook',
    'Slack webhook',
    /hooks\.slack\.com\/services\/T[A-Z0-9]{8,12}\/B[A-Z0-9]{8,12}\/(?<token>[A-Za-z0-9]{23,25})/,
  ),
  high(
    'discord-webhook',
    'Discord webhook',
    /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<token>[\w-]{60,80})/,
  ),
  high('telegram-token', 'Telegram bot token', /(?:bot)?(?<token>\d{8,10}:AA[\w-]{33})/),
  high('mailgun-key', 'Mailgun API key', /key-[0-9a-f]{32}/),
  critical('sendgrid-key', 'SendGrid API key', /SG\.[\w-]{22}\.[\w-]{43}/),
  high('mailchimp-key', 'Mailchimp API key', /[a-f0-9]{32}-us\d{1,2}/, /-us\d/),
  high('twilio-key', 'Twilio API key', /SK[a-f0-9]{32}/),

  // Work and monitoring tools
  high('atlassian-token', 'Atlassian API token', /ATATT3[\w=-]{100,250}/),
  high('linear-key', 'Linear API key', /lin_api_[A-Za-z0-9]{40}/),
  high('notion-token', 'Notion token', /ntn_\d{11}[A-Za-z0-9]{35}/),
  high('postman-key', 'Postman API key', /PMAK-[a-f0-9]{24}-[a-f0-9]{34}/),
  high('grafana-token', 'Grafana token', /glsa_[A-Za-z0-9]{32}_[a-f0-9]{8}/),
  high('sentry-token', 'Sentry token', /sntryu_[a-f0-9]{64}|sntrys_eyJ[\w+/=]{60,400}/),
  high('new-relic-key', 'New Relic API key', /NRAK-[A-Z0-9]{27}/),
];
