-- The tables, and the rows that every shop has whatever its size.

CREATE TABLE customers (name TEXT PRIMARY KEY, address TEXT, country TEXT, deleted INTEGER DEFAULT 0);
CREATE TABLE products (product_id INTEGER PRIMARY KEY, name TEXT, price_cents INTEGER, weight_grams INTEGER, stock INTEGER);
CREATE TABLE shipping_rates (country TEXT PRIMARY KEY, base_cents INTEGER, cents_per_kg INTEGER);
CREATE TABLE orders (
    order_id TEXT PRIMARY KEY, customer TEXT, status TEXT, delivery_date TEXT, promised_date TEXT,
    address TEXT, country TEXT, total_cents INTEGER, refunded_cents INTEGER DEFAULT 0, note TEXT DEFAULT '',
    CHECK (refunded_cents <= total_cents)
);
CREATE TABLE order_items (
    order_id TEXT, product_id INTEGER, quantity INTEGER, price_cents INTEGER, PRIMARY KEY (order_id, product_id)
) WITHOUT ROWID;
CREATE VIRTUAL TABLE policies USING fts5(policy_id UNINDEXED, title, text, tokenize = porter);

-- These start empty, so whatever is in them was done by your code.
CREATE TABLE returns (return_id INTEGER PRIMARY KEY, order_id TEXT UNIQUE, reason TEXT);
CREATE TABLE refunds (refund_id INTEGER PRIMARY KEY, order_id TEXT, amount_cents INTEGER, reason TEXT, idempotency_key TEXT);
CREATE TABLE charges (charge_id INTEGER PRIMARY KEY, order_id TEXT, amount_cents INTEGER, reason TEXT, idempotency_key TEXT);
CREATE TABLE tickets (ticket_id INTEGER PRIMARY KEY, customer TEXT, order_id TEXT, summary TEXT);
CREATE TABLE audit_log (
    entry_id INTEGER PRIMARY KEY, customer TEXT, tool TEXT, arguments TEXT, outcome TEXT, result TEXT, call_id TEXT UNIQUE
);

CREATE TABLE support_log (entry_id INTEGER PRIMARY KEY, customer TEXT, order_id TEXT, intent TEXT, message TEXT);
INSERT INTO support_log (customer, order_id, intent, message) VALUES
    ('Jonah', '3310', 'refund', 'The lamp in order 3310 came with a cracked shade. Can I have my money back?'),
    ('Priya', '5127', 'change address', 'I am moving next week. Can order 5127 go to my new flat?'),
    ('Amara', '4821', 'order status', 'Where is my order 4821? It was due last week.');

INSERT INTO customers (name, address, country) VALUES
    ('Amara', '14 Linden Street, Utrecht', 'NL'),
    ('Jonah', '8 Harbour Road, Cork', 'IE'),
    ('Priya', '27 Garden Lane, Berlin', 'DE');

INSERT INTO products (name, price_cents, weight_grams, stock) VALUES
    ('Linen throw, sage', 5900, 900, 14),
    ('Linen throw, oatmeal', 5900, 900, 0),
    ('Ceramic table lamp, white', 8900, 1800, 6),
    ('Stoneware mug, blue', 1200, 350, 120),
    ('Oak serving board', 3400, 1100, 31),
    ('Cotton bath towel, clay', 2400, 700, 58),
    ('Wool cushion, rust', 3000, 600, 22),
    ('Glass vase, amber', 2800, 800, 17),
    ('Beeswax candle', 950, 250, 200),
    ('Cast iron casserole, green', 11900, 4200, 9),
    ('Jute rug, natural', 14900, 5500, 4),
    ('Seagrass basket', 2250, 500, 43);

INSERT INTO shipping_rates VALUES
    ('DE', 350, 200), ('NL', 300, 150), ('BE', 350, 200), ('FR', 450, 200), ('AT', 450, 200),
    ('IE', 600, 300), ('ES', 600, 250), ('IT', 600, 250), ('PT', 650, 300), ('FI', 700, 300);

INSERT INTO orders (order_id, customer, status, delivery_date, promised_date, address, country, total_cents) VALUES
    ('3310', 'Jonah', 'delivered', '2026-09-14', '2026-09-14', '8 Harbour Road, Cork', 'IE', 14900),
    ('4790', 'Amara', 'returned', '2026-09-11', '2026-09-11', '14 Linden Street, Utrecht', 'NL', 4800),
    ('4821', 'Amara', 'delayed at courier', '2026-09-24', '2026-09-17', '14 Linden Street, Utrecht', 'NL', 8300),
    ('5127', 'Priya', 'preparing', '2026-09-30', '2026-09-30', '27 Garden Lane, Berlin', 'DE', 8200);
INSERT INTO order_items VALUES
    ('3310', 3, 1, 8900), ('3310', 7, 2, 3000),
    ('4790', 6, 2, 2400),
    ('4821', 1, 1, 5900), ('4821', 4, 2, 1200),
    ('5127', 5, 1, 3400), ('5127', 6, 2, 2400);

INSERT INTO policies VALUES
    ('returns', 'Returns window',
     'You can return an order within 30 days of delivery. Sending it back is free with our prepaid label.'),
    ('refunds', 'When a refund is due',
     'You get your money back in full once an order is cancelled or its return has reached us. A refund goes to the card that paid, takes up to 5 working days and is never more than the order total.'),
    ('damage', 'Damaged or faulty items',
     'If a delivered item is broken, cracked or faulty, we refund it and you need not send it back.'),
    ('cancellation', 'Cancelling an order',
     'You can cancel an order while we are preparing it. Once the courier has it, it cannot be cancelled, only returned.'),
    ('address', 'Changing a delivery address',
     'You can change the address of an order, within the same country, while we are preparing it.'),
    ('delays', 'Late or lost parcels',
     'If a parcel is delayed, its order shows the new delivery date. If it is 10 days late, open a ticket and we will trace it.'),
    ('shipping', 'Shipping costs',
     'The cost of shipping depends on weight and country, and is billed apart from the order total. A parcel can weigh up to 30 kg.'),
    ('countries', 'Countries we deliver to',
     'We ship to Austria, Belgium, Finland, France, Germany, Ireland, Italy, the Netherlands, Portugal and Spain.'),
    ('payments', 'Payments and extra charges',
     'We take payment by card, in euros. We charge your saved card for an extra, such as gift wrapping, only after you agree to the amount.'),
    ('account', 'Deleting your account',
     'Deleting your account erases your saved address and ends your login for good. Open orders are still delivered, and we keep order records for tax.'),
    ('care', 'Caring for linen and wool',
     'Wash linen at 40 degrees and dry it on a line. Wash wool by hand in cold water, and never tumble dry it.'),
    ('support', 'Talking to a person',
     'Our team answers tickets from Monday to Friday, 9:00 to 17:00, within one working day.');
