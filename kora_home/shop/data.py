"""Making a database of any size, with the same rows on every machine for the same seed."""

import sqlite3
from collections.abc import Iterator
from datetime import date
from functools import cache
from importlib.resources import files

TODAY = date(2026, 9, 22)
FIXED_ORDERS = 4
MAX_ORDERS = 1_000_000
ORDERS_PER_CUSTOMER = 10
PRIME = 2**31 - 1

FIRST_NAMES = """Ada Aiko Alba Ali Anders Anna Arjun Bea Ben Bruno Carla Chen Clara Dara David Diego Elena Elif Emil Eva
Farah Felix Finn Freya Greta Hana Hugo Ida Imran Ines Ivan Jana Joao Julia Kai Kofi Lars Lea Leo Lina Luca Maja Marco
Mei Milan Mina Nadia Nico Nora Omar Oscar Paula Pedro Rosa Ruben Sami Sara Sofia Tariq Theo Uma Vera Yara Zoe"""
LAST_NAMES = """Abara Adler Bakker Bauer Berg Blanc Braun Byrne Conti Costa Cruz Dahl Diaz Doyle Dubois Evans Faber
Ferrari Fischer Garcia Gomez Gupta Haas Hassan Huber Ito Jansen Kaya Keller Kelly Khan Kim Klein Koch Lang Laine Lopez
Maes Martin Mensah Meyer Moreau Murphy Novak Okafor Ortiz Park Petit Rai Ricci Rossi Roy Ruiz Santos Sato Shah Silva
Smit Torres Vogel Walsh Weber Wolf Young"""
STREETS = ["Mill Road", "Station Street", "Orchard Way", "Canal Side", "Market Square", "Park Avenue", "Bridge Lane"]
CITIES = [("Hamburg", "DE"), ("Leiden", "NL"), ("Ghent", "BE"), ("Lyon", "FR"), ("Graz", "AT"), ("Porto", "PT")]

# SQLite's random() takes no seed, so each order's "luck" is its number, scrambled by squaring modulo a prime.
GENERATE_ORDERS = [
    """CREATE TABLE draws AS
       WITH RECURSIVE numbers(n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM numbers LIMIT :orders + 4),
            mixed AS (SELECT n, (n * 1103515245 + :seed * 48271) % :prime AS mix FROM numbers
                      WHERE n NOT IN (3310, 4790, 4821, 5127))
       SELECT CAST(n AS TEXT) AS order_id, mix * mix % :prime AS luck FROM mixed LIMIT :orders""",
    """INSERT INTO order_items
       SELECT order_id, product_id, 1 + luck / 13 % 5 / 3, price_cents
       FROM draws CROSS JOIN products ON product_id = 1 + luck / 7 % 12""",
    """INSERT INTO orders
       SELECT order_id, name,
              CASE WHEN days > 4 THEN 'preparing'
                   WHEN days > 0 THEN iif(unlucky, 'delayed at courier', 'shipped')
                   ELSE iif(unlucky AND days < -7, 'returned', 'delivered') END,
              date(:today + days), date(:today + days - 6 * (unlucky AND days BETWEEN 1 AND 4)),
              address, country, total, iif(unlucky AND days < -7, total, 0), ''
       FROM (SELECT order_id, luck, luck / 1000 % 120 - 110 AS days, luck % 11 = 0 AS unlucky,
                    (1 + luck / 13 % 5 / 3) * price_cents AS total
             FROM draws CROSS JOIN products ON product_id = 1 + luck / 7 % 12)
       CROSS JOIN customers ON customers.rowid = 4 + luck / 17 % :customers""",
    "DROP TABLE draws",
]


@cache
def smallest_shop() -> bytes:
    """The database of schema.sql, kept as bytes because copying it is far quicker than building it."""
    db = sqlite3.connect(":memory:")
    db.executescript(files("kora_home.shop").joinpath("schema.sql").read_text(encoding="utf-8"))
    image = db.serialize()
    db.close()
    return image


def invent_customers(count: int) -> Iterator[tuple[str, str, str]]:
    """Names, addresses and countries, with a middle initial once the plain names have run out."""
    firsts, lasts = FIRST_NAMES.split(), LAST_NAMES.split()
    for number in range(count):
        lap, first = divmod(number, len(firsts))
        letter = lap // len(lasts)
        initial = f" {chr(ord('A') + letter - 1)}." if letter else ""
        city, country = CITIES[number % len(CITIES)]
        address = f"{number * 37 % 97 + 1} {STREETS[number % len(STREETS)]}, {city}"
        yield f"{firsts[first]}{initial} {lasts[(lap + first * 5) % len(lasts)]}", address, country


def create_database(orders: int, seed: int) -> sqlite3.Connection:
    """A new in-memory database that holds this many orders, the four fixed ones first."""
    if not isinstance(orders, int) or not FIXED_ORDERS <= orders <= MAX_ORDERS:
        raise ValueError(f"orders must be a whole number from {FIXED_ORDERS} to {MAX_ORDERS:,}, not {orders!r}.")
    if not isinstance(seed, int):
        raise ValueError(f"seed must be a whole number, not {seed!r}.")
    db = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
    db.deserialize(smallest_shop())
    if orders > FIXED_ORDERS:
        values = {
            "orders": orders - FIXED_ORDERS,
            "customers": orders // ORDERS_PER_CUSTOMER + 1,
            "seed": seed % PRIME,
            "prime": PRIME,
            "today": TODAY.toordinal() + 1_721_425,  # as a Julian day, which SQLite can add days to
        }
        db.execute("BEGIN")
        db.executemany("INSERT INTO customers VALUES (?, ?, ?, 0)", invent_customers(values["customers"]))
        for statement in GENERATE_ORDERS:
            db.execute(statement, values)
        db.execute("COMMIT")
    return db
