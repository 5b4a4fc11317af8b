base:
  requirements.txt: |
    django>=5.2,<5.3
  manage.py: |
    import os
    import sys

    from django.core.management import execute_from_command_line

    if __name__ == "__main__":
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
        execute_from_command_line(sys.argv)
  settings.py: |
    INSTALLED_APPS = ["shop"]
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "shop.sqlite3"}}
    DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
  shop/__init__.py: ""
  shop/models.py: |
    from django.db import models


    class Order(models.Model):
        item = models.CharField(max_length=20)
  shop/tests.py: |
    from django.test import SimpleTestCase

    from shop.models import Order


    class OrderTest(SimpleTestCase):
        def test_item(self):
            self.assertEqual(Order(item="tea").item, "tea")
  shop/migrations/__init__.py: ""
  shop/migrations/0001_initial.py: |
    from django.db import migrations, models


    class Migration(migrations.Migration):
        operations = [
            migrations.CreateModel(
                "Order",
                [
                    ("id", models.AutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                    ("item", models.CharField(max_length=20)),
                ],
            ),
        ]
  shop/migrations/0002_index.py: |
    from django.db import migrations


    class Migration(migrations.Migration):
        dependencies = [("shop", "0001_initial")]
        operations = [migrations.RunSQL("CREATE INDEX by_item ON shop_order (item)")]
cases:
  - kind: a new field without a migration
    rule: check/django-migrations
    severity: high
    at: { path: shop/models.py, text: amount }
    fault:
      shop/models.py: &amount
        - { from: "=20)\n", to: "=20)\n    amount = models.IntegerField(default=1)\n" }
    twin: &migrated
      shop/models.py: *amount
      shop/migrations/0003_amount.py: |
        from django.db import migrations, models


        class Migration(migrations.Migration):
            dependencies = [("shop", "0002_index")]
            operations = [migrations.AddField("order", "amount", models.IntegerField(default=1))]
  - kind: two heads
    rule: check/django-migrations
    severity: high
    at: { path: shop/migrations/0002_amount.py, text: dependencies }
    fault:
      shop/models.py: *amount
      shop/migrations/0002_amount.py: |
        from django.db import migrations, models


        class Migration(migrations.Migration):
            dependencies = [("shop", "0001_initial")]
            operations = [migrations.AddField("order", "amount", models.IntegerField(default=1))]
    twin: *migrated
  - kind: a migration that works only on a new database
    rule: check/django-migrations
    severity: high
    at: { path: shop/migrations/0003_index.py, text: operations }
    fault:
      shop/migrations/0002_index.py:
        - { from: by_item, to: by_name }
      shop/migrations/0003_index.py: |
        from django.db import migrations


        class Migration(migrations.Migration):
            dependencies = [("shop", "0002_index")]
            operations = [migrations.RunSQL("DROP INDEX by_name")]
    twin:
      shop/migrations/0003_index.py: |
        from django.db import migrations


        class Migration(migrations.Migration):
            dependencies = [("shop", "0002_index")]
            operations = [migrations.RunSQL("DROP INDEX by_item")]
