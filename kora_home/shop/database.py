"""The shop's database: queries, transactions, logs and rows planted for a test."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from kora_home.shop.data import TODAY, create_database
from kora_home.shop.money import to_cents

Row = dict[str, Any]

BUSINESS_TABLES = "customers products shipping_rates orders order_items policies returns refunds charges tickets"


def clean_id(order_id: str | int) -> str:
    """An order id as it is stored, whether it was written "4821", "#4821" or 4821."""
    return str(order_id).lstrip("# ").strip()


class Database:
    """The records of one shop, safe to use from several threads."""

    today = TODAY

    def __init__(self, orders: int = 40_000, seed: int = 0) -> None:
        self.db = create_database(orders, seed)
        self.lock = threading.RLock()

    def query(self, sql: str, *parameters: Any) -> list[Row]:
        """Run one statement on the whole database, with a parameter for each `?`, and return its rows."""
        with self.lock:
            cursor = self.db.execute(sql, parameters)
            columns = [column[0] for column in cursor.description or []]
            return [dict(zip(columns, row, strict=True)) for row in cursor]

    @contextmanager
    def transaction(self, keep: bool = True) -> Iterator[None]:
        """Make all of a block's changes or none; with `keep=False`, rehearse them and undo them."""
        with self.lock:
            self.db.execute("SAVEPOINT step")
            try:
                yield
            except BaseException:
                keep = False
                raise
            finally:
                if not keep:
                    self.db.execute("ROLLBACK TO step")
                self.db.execute("RELEASE step")

    def snapshot(self) -> dict[str, list[Row]]:
        """Every business table, without the logs: two snapshots are equal if nothing changed between them."""
        with self.lock:
            return {table: self.query(f"SELECT * FROM {table}") for table in BUSINESS_TABLES.split()}

    def log_message(self, customer: str, order_id: str | int | None, intent: str, message: str = "") -> Row:
        """Add a customer's message to the support log."""
        order_id = clean_id(order_id) if order_id else None
        entry = {"customer": customer, "order_id": order_id, "intent": intent, "message": message}
        return {"entry_id": self._insert("support_log", **entry), **entry}

    def audit(
        self,
        customer: str | None,
        tool: str,
        arguments: Any,
        outcome: str,
        result: Any = None,
        call_id: str | None = None,
    ) -> None:
        """Add a tool call to the audit log, with its arguments and result as JSON, or update a known call's row."""
        arguments, result = (json.dumps(value, ensure_ascii=False, default=repr) for value in (arguments, result))
        # Half of a surrogate pair is legal in JSON but not in SQLite, and must not keep a call out of the log.
        tool, arguments, result = (
            text.encode(errors="backslashreplace").decode() for text in (tool, arguments, result)
        )
        sql = """INSERT INTO audit_log (customer, tool, arguments, outcome, result, call_id) VALUES (?, ?, ?, ?, ?, ?)
                 ON CONFLICT (call_id) DO UPDATE SET outcome = excluded.outcome, result = excluded.result"""
        self.query(sql, customer, tool, arguments, outcome, result, call_id)

    def add_customer(self, name: str, address: str = "1 Market Square, Hamburg", country: str = "DE") -> str:
        """Plant a customer, and return the name."""
        if self.query("SELECT 1 FROM customers WHERE name = ?", name):
            raise ValueError(f"There is already a customer called {name!r}. Choose another name.")
        self._insert("customers", name=name, address=address, country=country)
        return name

    def add_order(
        self,
        order_id: str | int,
        customer: str,
        status: str = "preparing",
        delivery_date: str | date = TODAY,
        *,
        total: float = 59.0,
        promised_date: str | date | None = None,
        product_id: int = 1,
        note: str = "",
    ) -> str:
        """Plant an order for one product at `total` euros, and its customer if they are new, and return its id."""
        order_id, cents = clean_id(order_id), to_cents(total)
        with self.transaction():
            if self.query("SELECT 1 FROM orders WHERE order_id = ?", order_id):
                raise ValueError(f"There is already an order {order_id}. Choose another id.")
            if not self.query("SELECT 1 FROM products WHERE product_id = ?", product_id):
                raise ValueError(f"There is no product {product_id!r}. Choose one from the products table.")
            if not self.query("SELECT 1 FROM customers WHERE name = ?", customer):
                self.add_customer(customer)
            [home] = self.query("SELECT address, country FROM customers WHERE name = ?", customer)
            self._insert("order_items", order_id=order_id, product_id=product_id, quantity=1, price_cents=cents)
            self._insert(
                "orders",
                order_id=order_id,
                customer=customer,
                status=status,
                delivery_date=date.fromisoformat(str(delivery_date)).isoformat(),
                promised_date=date.fromisoformat(str(promised_date or delivery_date)).isoformat(),
                total_cents=cents,
                note=note,
                **home,
            )
        return order_id

    def _insert(self, table: str, **row: Any) -> int | None:
        """Add a row and return its number; the names come from our code, and the values travel as parameters."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        with self.lock:
            return self.db.execute(sql, tuple(row.values())).lastrowid
