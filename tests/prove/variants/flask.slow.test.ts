import { expect, it } from 'vitest';
import { provenOf, reviewEdits, testOf } from './application.js';

const APP = {
  'requirements.txt': 'flask~=3.1\nflask-sqlalchemy~=3.1\npytest\n',
  'shop.py': `from flask import Flask, abort, request, session
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy.orm import selectinload

db = SQLAlchemy()


class Order(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    customer = db.Column(db.String, nullable=False)
    note = db.Column(db.String, nullable=True)
    lines = db.relationship("Line")


class Line(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    order_id = db.Column(db.ForeignKey("order.id"))
    price = db.Column(db.Integer, nullable=False)


def create_app():
    app = Flask(__name__)
    app.config.update(SECRET_KEY="for tests", SQLALCHEMY_DATABASE_URI="sqlite://")
    db.init_app(app)

    @app.post("/login")
    def login():
        session["name"] = request.form["name"]
        return ""

    @app.get("/orders")
    def orders():
        query = db.select(Order).options(selectinload(Order.lines))
        limit = request.args.get("limit", 10, type=int)
        return [len(order.lines) for order in db.session.scalars(query.limit(limit))]

    @app.delete("/orders/<int:order_id>")
    def cancel(order_id):
        order = db.get_or_404(Order, order_id)
        if order.customer != session.get("name"):
            abort(403)
        db.session.delete(order)
        db.session.commit()
        return "", 204

    @app.get("/orders/<int:order_id>")
    def show(order_id):
        order = db.get_or_404(Order, order_id)
        dearest = max((it.price for it in order.lines), default=0)
        shown = {"dearest": dearest}
        return {"note": order.note, **shown}

    @app.post("/import")
    def import_orders():
        return {"lines": request.files["orders"].read().decode(errors="replace").count(";")}

    return app
`,
  'tests/conftest.py': `import pytest
from shop import Line, Order, create_app, db

@pytest.fixture
def app():
    app = create_app()
    with app.app_context():
        db.create_all()
        yield app

@pytest.fixture
def client(app):
    return app.test_client()

@pytest.fixture
def saved_order(app):
    order = Order(customer="cy", note="Ring twice", lines=[Line(price=7)])
    db.session.add(order)
    db.session.commit()
    return order
`,
  'tests/test_shop.py': `import io
import pytest
from shop import Line, Order, db


def add_order(customer, price=5):
    order = Order(customer=customer, lines=[Line(price=price)])
    db.session.add(order)
    db.session.commit()
    return order


@pytest.mark.parametrize("name", ["ann", "bob"])
def test_orders(client, name):
    add_order(name)
    assert client.get("/orders").json == [1]


def test_cancel(client):
    order = add_order("ann")
    client.post("/login", data={"name": "ann"})
    response = client.delete(f"/orders/{order.id}")
    assert response.status_code == 204


def test_show(client, saved_order):
    assert client.get(f"/orders/{saved_order.id}").json["dearest"] == 7


def test_import(client):
    response = client.post("/import", data={"orders": (io.BytesIO(b'"ann";5'), "orders.csv")})
    assert response.json == {"lines": 1}
`,
};

it('proves a 500, a missing check of the owner and a query for every row in a Flask application', async () => {
  const report = await reviewEdits(APP, {
    'shop.py': [
      ['.options(selectinload(Order.lines))', ''],
      ['request.args.get("limit", 10, type=int)', 'int(request.args.get("limit", 10))'],
      ['order.customer != session.get("name")', '"name" not in session'],
    ],
  });

  expect(provenOf(report)).toEqual([
    'high logic `GET /orders` used to answer 200, and now answers 500',
    'high security `DELETE /orders/{order_id}` now serves a caller that it used to refuse',
    'medium performance `GET /orders` now makes more queries with every row',
  ]);
  expect(testOf(report, 'access')).toContain('client.delete(f"/orders/{order.id}")');
  expect(report.comparison?.unreached).toEqual([]);
});

it('proves crashes that need a null column, an empty table or another file', async () => {
  const report = await reviewEdits(APP, {
    'shop.py': [
      ['"note": order.note,', '"note": order.note.strip(),'],
      [', default=0)', ')'],
      ['errors="replace"', ''],
    ],
  });

  const tests = report.findings.map(({ evidence }) => evidence.test).join('\n');
  expect(tests).toContain('.update({"note": None})');
  expect(tests).toContain('db.session.query(Line).all()');
  expect(tests).toContain(String.raw`(io.BytesIO(b"\"ann\";5\xe9\xff"), "orders.csv")`);
});
