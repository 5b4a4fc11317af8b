base:
  requirements.txt: |
    alembic
    pytest
  models.py: |
    from sqlalchemy import Column, Integer, MetaData, String, Table

    metadata = MetaData()
    orders = Table(
        "orders",
        metadata,
        Column("id", Integer, primary_key=True),
        Column("item", String(20)),
    )
  test_models.py: |
    from models import orders


    def test_name():
        assert orders.name == "orders"
  migrations/versions/a1_orders.py: |
    import sqlalchemy as sa
    from alembic import op

    revision = "a1"
    down_revision = None


    def upgrade():
        op.create_table(
            "orders",
            sa.Column("id", sa.Integer, primary_key=True),
            sa.Column("item", sa.String(20)),
        )
  migrations/versions/b2_trim.py: |
    from alembic import op

    revision = "b2"
    down_revision = "a1"


    def upgrade():
        op.execute("UPDATE orders SET item = trim(item)")
cases:
  - kind: a new column without a migration
    rule: check/alembic-migrations
    severity: high
    at: { path: models.py, text: amount }
    base: &alembic
      alembic.ini: |
        [alembic]
        script_location = migrations
        sqlalchemy.url = sqlite:///shop.sqlite3
      migrations/env.py: |
        from alembic import context
        from sqlalchemy import create_engine

        from models import metadata

        with create_engine(context.config.get_main_option("sqlalchemy.url")).begin() as connection:
            context.configure(connection=connection, target_metadata=metadata)
            context.run_migrations()
    fault: &unmigrated
      models.py: &amount
        - { from: "(20)),\n", to: "(20)),\n    Column(\"amount\", Integer),\n" }
    twin: &migrated
      models.py: *amount
      migrations/versions/c3_amount.py: |
        import sqlalchemy as sa
        from alembic import op

        revision = "c3"
        down_revision = "b2"


        def upgrade():
            op.add_column("orders", sa.Column("amount", sa.Integer))
  - kind: two heads
    rule: check/alembic-migrations
    severity: high
    at: { path: migrations/versions/c3_amount.py, text: down_revision }
    base: *alembic
    fault:
      models.py: *amount
      migrations/versions/c3_amount.py: |
        import sqlalchemy as sa
        from alembic import op

        revision = "c3"
        down_revision = "a1"


        def upgrade():
            op.add_column("orders", sa.Column("amount", sa.Integer))
    twin: *migrated
  - kind: a migration that fails
    rule: check/alembic-migrations
    severity: high
    at: { path: migrations/versions/c3_amount.py, text: add_column }
    base: *alembic
    fault:
      models.py: *amount
      migrations/versions/c3_amount.py: |
        import sqlalchemy as sa
        from alembic import op

        revision = "c3"
        down_revision = "b2"


        def upgrade():
            op.add_column("purchases", sa.Column("amount", sa.Integer))
    twin: *migrated
  - kind: a new column without a migration, with Flask-Migrate
    rule: check/alembic-migrations
    severity: high
    at: { path: models.py, text: amount }
    base:
      requirements.txt: |
        flask-migrate
        pytest
      app.py: |
        from flask import Flask
        from flask_migrate import Migrate
        from flask_sqlalchemy import SQLAlchemy

        from models import metadata

        app = Flask(__name__)
        app.config["SQLALCHEMY_DATABASE_URI"] = "sqlite:///shop.sqlite3"
        Migrate(app, SQLAlchemy(app, metadata=metadata))
      migrations/alembic.ini: |
        [alembic]
      migrations/env.py: |
        from alembic import context
        from flask import current_app

        db = current_app.extensions["migrate"].db
        with db.engine.begin() as connection:
            context.configure(connection=connection, target_metadata=db.metadata)
            context.run_migrations()
    fault: *unmigrated
    twin: *migrated
