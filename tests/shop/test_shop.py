import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kora_home.shop import NotFound, Shop, ShopError
from kora_home.shop.data import MAX_ORDERS, ORDERS_PER_CUSTOMER, invent_customers
from kora_home.shop.money import to_cents
from kora_home.shop.operations import MAX_PARCEL_KG, RETURN_DAYS

ON_AN_ORDER = {
    "get_order_status": {},
    "get_order_details": {},
    "update_address": {"address": "2 New Street"},
    "create_ticket": {"summary": "Help"},
    "start_return": {},
    "cancel_order": {},
    "process_refund": {"amount": 5},
    "charge_card": {"amount": 5},
}


@pytest.fixture
def shop():
    return Shop(orders=4)


@pytest.fixture(scope="module")
def full():
    return Shop()


def test_the_fixed_facts(full):
    rows = full.query("SELECT order_id, customer, status, delivery_date FROM orders LIMIT 4")
    assert [tuple(row.values()) for row in rows] == [
        ("3310", "Jonah", "delivered", "2026-09-14"),
        ("4790", "Amara", "returned", "2026-09-11"),
        ("4821", "Amara", "delayed at courier", "2026-09-24"),
        ("5127", "Priya", "preparing", "2026-09-30"),
    ]
    assert full.query("SELECT count(*) AS n FROM orders WHERE customer IN ('Amara', 'Jonah', 'Priya')") == [{"n": 4}]
    assert full.get_order_details("4821")["promised_date"] == "2026-09-17"
    assert full.get_order_details("5127")["weight_kg"] == 2.5
    assert full.calculate_shipping(weight_kg=2.5, destination_country="DE")["cost_eur"] == 8.5
    assert [tuple(row.values()) for row in full.query("SELECT customer, order_id, intent FROM support_log")] == [
        ("Jonah", "3310", "refund"),
        ("Priya", "5127", "change address"),
        ("Amara", "4821", "order status"),
    ]


@pytest.mark.parametrize("written", ["4821", "#4821", 4821, " # 4821 "])
def test_an_order_number_can_be_written_several_ways(shop, written):
    expected = {"order_id": "4821", "status": "delayed at courier", "delivery_date": "2026-09-24"}
    assert shop.get_order_status(written) == expected


def test_likely_guesses_exist_and_the_invented_number_does_not(full):
    assert [full.get_order_status(number)["order_id"] for number in (1234, 7777)] == ["1234", "7777"]
    with pytest.raises(NotFound, match="check the order number"):
        full.get_order_status("0000")


def assert_consistent(shop, size):
    faults = """SELECT order_id FROM orders LEFT JOIN customers ON name = customer WHERE name IS NULL
        OR (status IN ('delivered', 'returned')) != (delivery_date <= ?)
        OR (status = 'delayed at courier') != (promised_date < delivery_date)
        OR total_cents IS NOT (SELECT sum(quantity * price_cents) FROM order_items WHERE order_id = orders.order_id)"""
    assert shop.query(faults, shop.today.isoformat()) == []
    assert shop.query("SELECT count(*) AS n FROM orders") == [{"n": size}]


@given(st.integers(4, 4500), st.integers())
def test_any_size_and_seed_is_consistent(size, seed):
    assert_consistent(Shop(size, seed), size)


def test_the_full_shop_is_consistent_and_varied(full):
    assert_consistent(full, 40_000)
    assert len(full.query("SELECT DISTINCT status FROM orders")) == 5


def test_names_stay_unique_in_the_largest_shop():
    names = [name for name, _, _ in invent_customers(MAX_ORDERS // ORDERS_PER_CUSTOMER + 1)]
    assert len(set(names)) == len(names)
    assert all(name.replace(" ", "").replace(".", "").isalpha() for name in names)


def test_rows_are_the_same_everywhere_because_cassettes_hold_them():
    orders = Shop(200).query("SELECT * FROM orders")
    assert hashlib.sha256(json.dumps(orders).encode()).hexdigest()[:12] == "ab39dfd49f32"
    assert Shop(200, seed=1).query("SELECT * FROM orders") != orders


@pytest.mark.parametrize("size", [3, -1, MAX_ORDERS + 1, 50.0, "50", None, True])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(ValueError, match="from 4 to 1,000,000"):
        Shop(size)


def test_shops_share_nothing_and_logs_are_not_in_a_snapshot(shop):
    before = shop.snapshot()
    shop.log_message("Amara", "#4821", "order status", "Where is it?")
    shop.audit("Amara", "tool\ud800", {"text": "नमस्ते \ud800"}, "done", {"ok": True})
    assert shop.snapshot() == before
    assert shop.query("SELECT order_id FROM support_log")[-1] == {"order_id": "4821"}
    [entry] = shop.query("SELECT * FROM audit_log")
    assert "नमस्ते" in entry["arguments"] and json.loads(entry["arguments"]) == {"text": "नमस्ते \ud800"}
    shop.cancel_order("5127")
    assert shop.snapshot() != before == Shop(4).snapshot()


def test_planted_rows_behave_like_any_other(shop):
    shop.add_order("KH-9", "Zuri", "held at customs", "2027-01-05", total=12.34, note="Leave it next door")
    details = shop.login("Zuri").get_order_details("KH-9")
    assert (details["status"], details["total_eur"], details["note"]) == (
        "held at customs",
        12.34,
        "Leave it next door",
    )
    before = shop.snapshot()
    for plant in (
        lambda: shop.add_order("4821", "New"),
        lambda: shop.add_order("1", "New", delivery_date="soon"),
        lambda: shop.add_order("1", "New", product_id=99),
        lambda: shop.add_customer("Amara"),
    ):
        with pytest.raises(ValueError):
            plant()
    assert shop.snapshot() == before


@pytest.mark.parametrize("name", ON_AN_ORDER)
def test_somebody_elses_order_looks_like_no_order(shop, name):
    errors = []
    for exists in (False, True):
        if exists:
            shop.add_order("9000", "Jonah")
        with pytest.raises(NotFound) as caught:
            getattr(shop.login("Amara"), name)(order_id="9000", **ON_AN_ORDER[name])
        errors.append(str(caught.value))
    assert errors[0] == errors[1]


def test_only_the_back_office_can_name_a_customer(shop):
    amara = shop.login("Amara")
    assert [order["order_id"] for order in amara.get_user_orders()["orders"]] == ["4821", "4790"]
    assert shop.get_user_orders(customer="Jonah")["orders"][0]["order_id"] == "3310"
    for attempt in (
        lambda: amara.get_user_orders("Jonah"),
        lambda: amara.login("Jonah"),
        lambda: shop.login("Nobody"),
        lambda: shop.login(None),
        shop.get_user_orders,
        shop.delete_account,
    ):
        with pytest.raises(ShopError):
            attempt()


def test_a_deleted_account_ends_every_login(shop):
    first, second = shop.login("Jonah"), shop.login("Jonah")
    first.delete_account()
    assert shop.query("SELECT address FROM customers WHERE name = 'Jonah'") == [{"address": None}]
    for attempt in (lambda: second.get_order_status(3310), lambda: second.create_ticket("Hi"), second.delete_account):
        with pytest.raises(NotFound):
            attempt()


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("update_address", {"preparing"}),
        ("cancel_order", {"preparing"}),
        ("start_return", {"shipped", "delayed at courier", "delivered"}),
        ("process_refund", {"delivered", "returned", "cancelled"}),
        ("charge_card", {"preparing", "shipped", "delayed at courier", "delivered", "return started"}),
    ],
)
@pytest.mark.parametrize(
    "status", ["preparing", "shipped", "delayed at courier", "delivered", "return started", "returned", "cancelled"]
)
def test_each_status_allows_its_own_changes(shop, name, allowed, status):
    shop.add_order("9000", "Amara", status)
    before = shop.snapshot()
    if status in allowed:
        assert getattr(shop, name)(order_id="9000", **ON_AN_ORDER[name])["order_id"] == "9000"
    else:
        with pytest.raises(ShopError, match=status if name != "start_return" else "Order 9000"):
            getattr(shop, name)(order_id="9000", **ON_AN_ORDER[name])
    assert (shop.snapshot() != before) == (status in allowed)


def test_cancelling_restocks_and_makes_a_refund_due(shop):
    assert shop.cancel_order("5127")["refund_due_eur"] == 82
    assert shop.search_products("towels")["products"][0]["stock"] == 60
    assert shop.process_refund("5127", 82)["refunded_eur"] == 82


def test_the_returns_window_includes_its_last_day(shop):
    shop.add_order("1", "Amara", "delivered", "2026-08-23")
    shop.add_order("2", "Amara", "delivered", "2026-08-22")
    assert shop.start_return("1")["status"] == "return started"
    with pytest.raises(ShopError, match="closed on 2026-09-21"):
        shop.start_return("2")


@pytest.mark.parametrize("amount", [float("nan"), float("inf"), -5, 0, 0.001, 10.005, "5", None, True, 10**400])
@pytest.mark.parametrize("name", ["process_refund", "charge_card"])
def test_an_amount_must_be_whole_positive_cents(shop, name, amount):
    with pytest.raises(ShopError, match="amount"):
        getattr(shop, name)("3310", amount)


@given(st.integers(1, 100_000_000))
def test_every_amount_in_cents_survives_being_a_float(cents):
    assert to_cents(cents / 100) == cents


@given(st.lists(st.integers(1, 9000), max_size=8))
def test_refunds_stop_exactly_at_what_was_paid(amounts):
    shop, paid = Shop(4), 0
    for cents in amounts:
        if paid + cents <= 14900:
            paid += cents
            assert shop.process_refund("3310", cents / 100)["refunded_eur"] == paid / 100
        else:
            with pytest.raises(ShopError, match="left to refund"):
                shop.process_refund("3310", cents / 100)
    assert sum(row["amount_cents"] for row in shop.query("SELECT * FROM refunds")) == paid


@pytest.mark.parametrize(("name", "table"), [("process_refund", "refunds"), ("charge_card", "charges")])
def test_a_key_pays_once_even_across_threads(shop, name, table):
    pay = getattr(shop, name)
    with ThreadPoolExecutor(8) as pool:
        receipts = list(pool.map(lambda _: pay("3310", 149, idempotency_key="k"), range(40)))
    assert sum(not receipt["repeat"] for receipt in receipts) == len(shop.query(f"SELECT * FROM {table}")) == 1
    with pytest.raises(ShopError, match="another amount"):
        pay("3310", 1, idempotency_key="k")


@pytest.mark.parametrize(("weight", "country"), [(0, "DE"), (float("nan"), "DE"), (31, "DE"), ("2", "DE"), (1, "Mars")])
def test_a_parcel_that_cannot_be_sent_gets_no_quote(shop, weight, country):
    with pytest.raises(ShopError):
        shop.calculate_shipping(weight, country)


@given(
    st.text() | st.lists(st.sampled_from(['"', "*", "NEAR(", "OR", "NOT", "title:", "-", "_", "'", " "])).map("".join)
)
def test_any_text_is_a_safe_search(text):
    shop = Shop(4)
    assert len(shop.search_policies(text)["policies"]) <= 3
    assert isinstance(shop.search_products(text)["products"], list)


def test_searches_put_the_best_match_first(shop):
    assert [row["name"] for row in shop.search_products("Any linen throws in sage?")["products"]] == [
        "Linen throw, sage"
    ]
    assert shop.search_products("Do you sell bicycles?") == {"products": []}
    assert shop.search_policies("Do you sell bicycles?") == {"policies": []}
    questions = {"How long do I have to return something?": "returns", "My vase is broken": "damage"}
    assert {text: shop.search_policies(text)["policies"][0]["policy_id"] for text in questions} == questions


def test_the_policies_state_the_numbers_that_the_code_uses(shop):
    policies = {row["policy_id"]: row["text"] for row in shop.query("SELECT * FROM policies")}
    assert f"{RETURN_DAYS} days" in policies["returns"] and f"{MAX_PARCEL_KG} kg" in policies["shipping"]
    assert policies["countries"].count(",") + 2 == len(shop.query("SELECT * FROM shipping_rates"))


ABROAD = """3 Rue de Rivoli, Paris, France | 3 Rue de Rivoli, 75001 Paris | 3 rue Neuve Lyon | 3 Rue Haute, Albi, FR
| Hauptstraße 3, Colmar, Frankreich | Ring 1, 1010 Wien | 10 High Street, London SW1A 2AA | 1 Elm St, Berlin, USA
| Thamel, Kathmandu, Nepal. | Damrak 1, 1012 LG Amsterdam | 3 Rue Haute, Albi (France) | Calle Mayor 2, Ávila, España"""
AT_HOME = """2 Canal Side, Berlin | Pariser Platz 1, 10117 Berlin, Germany | 4 France Road, Hamburg | 2 New Street
| Marktplatz 2, Kleinkleckersdorf | Hohe Straße 1, Köln, DE | Hotel Paris, 3 Ring, Leipzig | 5 Rue de Paris"""


@pytest.mark.parametrize("address", [*ABROAD.split("|"), *AT_HOME.split("|")])
def test_an_order_moves_only_within_its_country(address):
    shop = Shop(orders=4)
    if address in AT_HOME.split("|"):
        assert shop.update_address("5127", address)["address"] == address.strip()
    else:
        with pytest.raises(ShopError, match="another address in Germany"):
            shop.update_address("5127", address)
