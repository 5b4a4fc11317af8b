import { expect, it } from 'vitest';
import { withComparison } from '../../support/analysis.js';
import { provenOf, reviewEdits, testOf } from './application.js';

const APP = {
  'requirements.txt': 'fastapi\nhttpx\npytest\n',
  'club.py': `import hmac
from dataclasses import dataclass
from fastapi import Depends, FastAPI, Header, HTTPException

app = FastAPI()
members = {}


@dataclass
class Member:
    email: str


def sign(email):
    return hmac.new(b"for tests", email.encode(), "sha256").hexdigest()


def caller(authorization: str = Header("")):
    email, _, signature = authorization.partition(":")
    if email not in members or signature != sign(email):
        raise HTTPException(401)
    return members[email]


@app.get("/me")
def me(member: Member = Depends(caller)):
    return member


@app.get("/cards/{email}", dependencies=[Depends(caller)])
def card(email: str):
    if email not in members:
        raise HTTPException(404)
    return members[email]
`,
  'test_club.py': `import secrets
from fastapi.testclient import TestClient
from club import Member, app, members, sign

client = TestClient(app)


def test_me():
    ann = Member(f"{secrets.token_hex(4)}@example.com")
    members[ann.email] = ann
    token = f"{ann.email}:{sign(ann.email)}"
    assert client.get("/me", headers={"Authorization": token}).status_code == 200
`,
};

const NO_SIGNATURE_CHECK = { 'club.py': [[' or signature != sign(email)', '']] };

it('proves that a token with a wrong signature is now accepted', async () => {
  const report = await reviewEdits(APP, NO_SIGNATURE_CHECK);

  expect(provenOf(report)).toEqual([
    'high security `GET /me` now serves a caller that it used to refuse',
  ]);
  expect(testOf(report, 'access')).toContain('f"{token}x"');
});

it("asks a route with no test for a row that exists, by the parameter's name", async () => {
  const report = await reviewEdits(APP, { 'club.py': [[', dependencies=[Depends(caller)]', '']] });

  expect(provenOf(report)).toEqual([
    'high security `GET /cards/{email}` now serves a caller that it used to refuse',
  ]);
  expect(testOf(report, 'access')).toContain('f"/cards/{ann.email}"');
});

it('varies no test that has the network, and says so', async () => {
  const options = withComparison(120, { 'test-network': true });
  const report = await reviewEdits(APP, NO_SIGNATURE_CHECK, options);

  expect(provenOf(report)).toEqual([]);
  expect(report.skipped.map(({ reason }) => reason)).toContainEqual(
    expect.stringContaining('No variants of the tests were compared. With `test-network`'),
  );
});
