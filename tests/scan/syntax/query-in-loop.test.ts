import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { syntaxScanner } from '../../../src/scan/syntax/scanner.js';

async function queriesIn(path: string, text: string): Promise<number> {
  const matches = await syntaxScanner.scan([newSource(path, `${text}\n`)]);
  return matches.filter(({ finding }) => finding.rule.endsWith('/query-in-loop')).length;
}

const DJANGO = 'from .models import Order\n';
const FIRST = 'Order.objects.filter(tags=tag).order_by("id").first()';

function view(body: string, collection = 'page'): string {
  const statements = body.replaceAll('\n', '\n        ');
  const def = /await|async|afirst/.test(body) ? 'async def' : 'def';
  return `${def} view(page, orders):\n    for tag in ${collection}:\n        ${statements}`;
}

it.each([
  FIRST,
  'out.append(await Order.objects.filter(tags=tag).afirst())',
  'out.append(Order.objects.filter(tags=tag).last())',
  'Order.objects.all().filter(tags=tag).count()',
  'Order.objects.paid().for_tag(tag).exists()',
  'Order.objects.order_by("id").filter(tags=tag)[0]',
  'Order.objects.filter(tags=tag).aggregate(Sum("total"))["total"]',
  'Order.objects.filter(tags=tag).update(seen=True)',
  'Order.objects.get(pk=tag.order_id).items.count()',
  'await Order.objects.aget(pk=tag.order_id)',
  'await sync_to_async(Order.objects.filter(tags=tag).first)()',
  'await sync_to_async(list)(Order.objects.filter(tags=tag))',
  'get_user_model().objects.get(pk=tag.owner_id)',
  'self.get_queryset().filter(tags=tag).first()',
  'orders.filter(tags=tag).first()',
  'list(Order.objects.filter(tags=tag).values_list("id", flat=True)[:5])',
  'if Order.objects.filter(tags=tag): pass',
  'async for order in Order.objects.filter(tags=tag): pass',
  'ids = [order.id for order in Order.objects.filter(tags=tag)]',
  'found = Order.objects.filter(tags=tag)\nfor order in found: pass',
  'found = Order.objects.filter(tags=tag)\nfound = found.exclude(paid=True)\nfound.count()',
  'latest = (\n    Order.objects\n    .filter(tags=tag)\n    .latest("id")\n)',
  'tag.order_set.order_by("id").first()',
  'tag.orders.count()',
  'found = Order.objects.filter(tags=tag)\nfound = found.order_by("id")\nlist(found)',
  'tag.orders.exists()',
  'tag.orders.get(number=1)',
  'for order in tag.orders.all(): pass',
  'get_object_or_404(Order, pk=tag.order_id)',
  'session.query(Order).filter(Order.tag == tag).order_by(Order.id).first()',
  'db.session.query(Order).filter_by(tag=tag).all()',
  'Order.query.order_by(Order.id).filter_by(tag=tag).one_or_none()',
  'for order in session.query(Order).filter_by(tag=tag): pass',
  'stmt = select(Order).where(Order.tag == tag)\n(await session.execute(stmt)).scalars().all()',
  'await session.scalar(select(func.count()).where(Order.tag == tag))',
  'await session.get(models.Order, tag.order_id)',
])('finds one query for each item in %j', async (body) => {
  expect(await queriesIn('views.py', DJANGO + view(body))).toBe(1);
});

it.each([
  'page_obj',
  'page.object_list',
  'paginator.page(1)',
  'paginator.get_page(number)',
  'self.paginate_queryset(tags)',
  'batch',
  'enumerate(page)',
  'Tag.objects.prefetch_related("orders")',
  'Page.objects.all()',
])('treats a loop over %s as a loop over items', async (collection) => {
  expect(await queriesIn('views.py', view(FIRST, collection))).toBe(1);
});

it.each([
  `def f(page):\n    return {tag.id: ${FIRST} for tag in page}`,
  'def f(authors):\n    return [author.books.count() for author in authors]',
  'def f(tags):\n    return [o for tag in tags for o in Order.objects.filter(tags=tag)]',
  'for tag in Tag.objects.prefetch_related("orders"):\n    tag.orders.filter(paid=True).count()',
  'for tag in Tag.objects.prefetch_related("owners"):\n    list(tag.orders.all())',
  'for order in Order.objects.all():\n    print(order.customer.name, order.customer.email)',
])('finds the query in %j', async (text) => {
  expect(await queriesIn('views.py', text)).toBe(1);
});

it.each([
  view('by_tag[tag] = Order.objects.filter(tags=tag)'),
  view('orders = orders.filter(tags=tag)'),
  view('found |= Order.objects.filter(tags=tag).order_by("id")[:5]'),
  view('query = session.query(Order).filter_by(tag=tag)'),
  view('list(tag.orders.all()), tag.orders.count()', 'Tag.objects.prefetch_related("orders")'),
  view('list(tag.orders.all())', 'Tag.objects.prefetch_related(Prefetch("orders", paid))'),
  view('print(tag.owner.name)', 'Tag.objects.select_related("owner")'),
  view('print(tag.created.year, tag.image.name, tag.name.title())', 'Tag.objects.all()'),
  view('tag.path.exists(), tag.names.count("a"), tag.options.get("a"), seen_set.add(tag)'),
  view('self.objects.get(tag), tag.labels.update(a=1), list(tag.prices.values())'),
  view('tasks.append(Order.objects.filter(tags=tag).afirst())'),
  view(FIRST, 'paginator.page_range'),
  view(FIRST, 'chunk(ids, 100)'),
  view(FIRST, '("new", "old")'),
  'def f(page):\n    prefetch_related_objects(page, "orders")\n    return [t.orders.count() for t in page]',
  'by_id = Order.objects.in_bulk(ids)\nfor tag in page:\n    by_id.get(tag.order_id)',
  'by_id = dict(Order.objects.values_list("id", "total"))\nfor tag in page:\n    by_id.get(tag)',
  'rows = list(Order.objects.all())\nfor tag in page:\n    rows.count(tag)',
  'for model, ids in groups:\n    model.objects.filter(pk__in=ids).count()',
  'for chunk in split(ids):\n    list(Order.objects.filter(pk__in=chunk))',
])('reports nothing for %j', async (text) => {
  expect(await queriesIn('views.py', DJANGO + text)).toBe(0);
});

it('reports nothing for data frames, tests and migrations', async () => {
  const frames = `import pandas\n${view('tag.sales.count(), orders.filter(like=tag).count()')}`;
  expect(await queriesIn('report.py', frames)).toBe(0);
  for (const path of ['shop/tests.py', 'shop/migrations/0002_tags.py', 'alembic/versions/a1.py']) {
    expect(await queriesIn(path, view(FIRST)), path).toBe(0);
  }
});

it.each([
  'await prisma.order.findFirst({ where: { tagId: tag.id }, orderBy: { id: "asc" } })',
  'await this.prisma.order.count({ where: { tagId: tag.id } })',
  'await Order.find({ tag }).sort("id").limit(1).lean().exec()',
  'await Order.findAll({ where: { tagId: tag.id } })',
  'await Order.where({ tag }).countDocuments()',
  'await Order.query().where("tag", tag.id).orderBy("id").first()',
  'await Order.createQueryBuilder("o").where({ tag }).getOne()',
  'await this.orders.createQueryBuilder("o").where({ tag }).getMany()',
  'await this.orderRepository.findBy({ tag })',
  'await db.select().from(orders).where(eq(orders.tag, tag.id))',
  'await db.selectFrom("orders").where("tag", "=", tag.id).executeTakeFirst()',
])('finds one query for each item of a page in %j', async (query) => {
  const loop = (over: string) =>
    `async function f(page) { for (const tag of ${over}) use(${query}); }`;
  expect(await queriesIn('orders.ts', loop('page'))).toBe(1);
  expect(await queriesIn('orders.ts', loop('page.items'))).toBe(1);
  expect(await queriesIn('orders.ts', loop('chunk(page, 100)'))).toBe(0);
});
