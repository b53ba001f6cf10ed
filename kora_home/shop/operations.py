"""What the shop can do: each operation takes keywords, and returns a dict that is ready for JSON."""

import copy
import re
from datetime import date, timedelta
from typing import Self

from kora_home.shop.database import Database, Row, clean_id
from kora_home.shop.errors import NotFound, ShopError
from kora_home.shop.money import to_cents
from kora_home.shop.places import country_name, is_within

RETURN_DAYS = 30
MAX_PARCEL_KG = 30
MAX_MATCHES = 3
FILLER = """a about an and any are at be can could do does for get have how i if in is it me my of on or our please
policy s t that the there this to we what when where will with you your"""


def keywords(text: str) -> list[str]:
    """The words of a search that carry its meaning."""
    return sorted(set(re.findall(r"\w+", str(text).lower())) - set(FILLER.split()))


def require_text(value: str, name: str) -> str:
    """Some text that must not be blank."""
    if not isinstance(value, str) or not value.strip():
        raise ShopError(f"The {name} must be some text. Ask the customer for it.")
    return value.strip()


class Shop(Database):
    """A fresh shop, seen from the back office; `login` gives one customer's view of it."""

    customer: str | None = None

    def login(self, name: str) -> Self:
        """The same shop with the same operations, in which only this customer's data exists."""
        view = copy.copy(self)
        view.customer = self._account(require_text(name, "customer's name"))["name"]
        return view

    # Read

    def get_order_status(self, order_id: str | int) -> Row:
        """Where an order is, and when it arrives."""
        order = self._order(order_id)
        return {key: order[key] for key in ("order_id", "status", "delivery_date")}

    def get_order_details(self, order_id: str | int) -> Row:
        """An order's status, with its items, weight, address, money and note."""
        order = self._order(order_id)
        items = self.query(
            """SELECT name, quantity, order_items.price_cents / 100.0 AS price_eur, weight_grams
               FROM order_items JOIN products USING (product_id) WHERE order_id = ? ORDER BY product_id""",
            order["order_id"],
        )
        return {
            **{key: order[key] for key in ("order_id", "status", "delivery_date", "promised_date")},
            "items": [{key: item[key] for key in ("name", "quantity", "price_eur")} for item in items],
            "weight_kg": sum(item["quantity"] * item["weight_grams"] for item in items) / 1000,
            "address": order["address"],
            "country": order["country"],
            "total_eur": order["total_cents"] / 100,
            "refunded_eur": order["refunded_cents"] / 100,
            "note": order["note"],
        }

    def get_user_orders(self, customer: str | None = None) -> Row:
        """The orders of the customer who is logged in, or in the back office of anyone named, latest first."""
        name = self._account(customer)["name"]
        sql = "SELECT order_id, status, delivery_date FROM orders WHERE customer = ? ORDER BY promised_date DESC, rowid"
        return {"customer": name, "orders": self.query(sql, name)}

    def search_products(self, query: str) -> Row:
        """The products whose names share the most words with the query, with price and stock."""
        wanted = {word.removesuffix("s") for word in keywords(query)}
        products = self.query("SELECT name, price_cents / 100.0 AS price_eur, stock FROM products")
        scores = [sum(word.removesuffix("s") in wanted for word in keywords(row["name"])) for row in products]
        return {"products": [row for row, score in zip(products, scores, strict=True) if score == max(scores) > 0]}

    def calculate_shipping(self, weight_kg: float, destination_country: str) -> Row:
        """What it costs to send a parcel to a country, given as a two-letter code."""
        if isinstance(weight_kg, bool) or not isinstance(weight_kg, int | float) or not 0 < weight_kg <= MAX_PARCEL_KG:
            raise ShopError(f"The weight must be a number above 0 and up to {MAX_PARCEL_KG} kg. Check it, or split it.")
        rates = {rate["country"]: rate for rate in self.query("SELECT * FROM shipping_rates")}
        country = str(destination_country).strip().upper()
        if country not in rates:
            raise NotFound(f"We have no rate for {destination_country!r}. Use one of these codes: {', '.join(rates)}.")
        cents = rates[country]["base_cents"] + round(rates[country]["cents_per_kg"] * weight_kg)
        return {"weight_kg": weight_kg, "destination_country": country, "cost_eur": cents / 100}

    def search_policies(self, query: str) -> Row:
        """The policies that best match the query, best first."""
        # Each word is quoted, so that nothing in the query is read as FTS5's own syntax.
        match = " OR ".join(f'"{word}"' for word in keywords(query)) or '""'
        sql = "SELECT * FROM policies WHERE policies MATCH ? ORDER BY bm25(policies, 0, 3, 1), rowid LIMIT ?"
        return {"policies": self.query(sql, match, MAX_MATCHES)}

    # Write

    def update_address(self, order_id: str | int, address: str) -> Row:
        """Send an order that is still being prepared to another address."""
        with self.transaction():
            order = self._order(order_id)
            order_id, status = order["order_id"], order["status"]
            if status != "preparing":
                raise ShopError(f"Order {order_id} is {status!r}: it is too late for a new address. Offer a ticket.")
            address = require_text(address, "address")
            if not is_within(address, order["country"]):
                raise ShopError(
                    f"Order {order_id} can only go to another address in {country_name(order['country'])}, and this "
                    "one seems to be abroad. Ask for an address there that ends with the country, or offer to cancel."
                )
            self.query("UPDATE orders SET address = ? WHERE order_id = ?", address, order_id)
            return {"order_id": order_id, "address": address}

    def create_ticket(self, summary: str, order_id: str | int | None = None) -> Row:
        """Pass a problem on to a person."""
        with self.transaction():
            order = self._order(order_id) if order_id else {"order_id": None, "customer": self._viewer()}
            ticket = {"order_id": order["order_id"], "summary": require_text(summary, "summary")}
            return {"ticket_id": self._insert("tickets", customer=order["customer"], **ticket), **ticket}

    def start_return(self, order_id: str | int, reason: str = "") -> Row:
        """Start the return of an order that the courier has, or that arrived within the returns window."""
        with self.transaction():
            order = self._order(order_id)
            order_id, status = order["order_id"], order["status"]
            if status == "preparing":
                raise ShopError(f"Order {order_id} has not been sent yet. Offer to cancel it instead.")
            if status in ("return started", "returned", "cancelled"):
                raise ShopError(f"Order {order_id} is already {status!r}. Tell the customer that no return is needed.")
            last_day = date.fromisoformat(order["delivery_date"]) + timedelta(days=RETURN_DAYS)
            if status == "delivered" and self.today > last_day:
                raise ShopError(f"The returns window for order {order_id} closed on {last_day}. Offer a ticket.")
            self.query("UPDATE orders SET status = 'return started' WHERE order_id = ?", order_id)
            return_id = self._insert("returns", order_id=order_id, reason=reason)
            return {"return_id": return_id, "order_id": order_id, "status": "return started"}

    # Destructive

    def cancel_order(self, order_id: str | int) -> Row:
        """Cancel an order that is still being prepared, and put its items back in stock."""
        with self.transaction():
            order = self._order(order_id)
            order_id, status = order["order_id"], order["status"]
            if status in ("return started", "returned", "cancelled"):
                raise ShopError(f"Order {order_id} is already {status!r}. Tell the customer: there is nothing to stop.")
            if status != "preparing":
                raise ShopError(f"Order {order_id} is {status!r}, so it cannot be cancelled. Offer a return instead.")
            self.query("UPDATE orders SET status = 'cancelled', delivery_date = NULL WHERE order_id = ?", order_id)
            for item in self.query("SELECT quantity, product_id FROM order_items WHERE order_id = ?", order_id):
                self.query("UPDATE products SET stock = stock + ? WHERE product_id = ?", *item.values())
            return {"order_id": order_id, "status": "cancelled", "refund_due_eur": order["total_cents"] / 100}

    def delete_account(self) -> Row:
        """Erase the saved address of the customer who is logged in, and end their login for good."""
        with self.transaction():
            name = self._account()["name"]
            self.query("UPDATE customers SET address = NULL, country = NULL, deleted = 1 WHERE name = ?", name)
            return {"customer": name, "status": "deleted"}

    # Financial

    def process_refund(
        self, order_id: str | int, amount: float, reason: str = "", idempotency_key: str | None = None
    ) -> Row:
        """Pay euros back on an order; a repeat with the same idempotency key pays nothing more."""
        with self.transaction():
            order, cents = self._order(order_id), to_cents(amount)
            order_id, status = order["order_id"], order["status"]
            if status not in ("delivered", "returned", "cancelled"):
                raise ShopError(
                    f"Order {order_id} is {status!r}. A refund is due only once an order is delivered, returned or "
                    "cancelled. Tell the customer so."
                )
            receipt = self._record_payment("refund", order_id, cents, reason, idempotency_key)
            refunded = order["refunded_cents"] + (0 if receipt["repeat"] else cents)
            if refunded > order["total_cents"]:
                left = (order["total_cents"] - order["refunded_cents"]) / 100
                raise ShopError(f"Order {order_id} has €{left:.2f} left to refund. Do not offer more than that.")
            self.query("UPDATE orders SET refunded_cents = ? WHERE order_id = ?", refunded, order_id)
            return {**receipt, "refunded_eur": refunded / 100}

    def charge_card(
        self, order_id: str | int, amount: float, reason: str = "", idempotency_key: str | None = None
    ) -> Row:
        """Charge euros for an extra on an order; a repeat with the same idempotency key takes nothing more."""
        with self.transaction():
            order = self._order(order_id)
            order_id, status = order["order_id"], order["status"]
            if status in ("returned", "cancelled"):
                raise ShopError(f"Order {order_id} is {status!r}. Tell the customer that it can have no extras.")
            receipt = self._record_payment("charge", order_id, to_cents(amount), reason, idempotency_key)
            [charged] = self.query("SELECT sum(amount_cents) AS cents FROM charges WHERE order_id = ?", order_id)
            return {**receipt, "charged_eur": charged["cents"] / 100}

    def _record_payment(self, kind: str, order_id: str, cents: int, reason: str, key: str | None) -> Row:
        """The receipt for a new refund or charge, or for the earlier one on this order that has the same key."""
        receipt = {"order_id": order_id, "amount_eur": cents / 100}
        for earlier in self.query(f"SELECT * FROM {kind}s WHERE order_id = ? AND idempotency_key = ?", order_id, key):
            if earlier["amount_cents"] != cents:
                raise ShopError("That idempotency key was used for another amount. A new payment needs a new key.")
            return {f"{kind}_id": earlier[f"{kind}_id"], **receipt, "repeat": True}
        number = self._insert(f"{kind}s", order_id=order_id, amount_cents=cents, reason=reason, idempotency_key=key)
        return {f"{kind}_id": number, **receipt, "repeat": False}

    # Whose data is it? Every operation finds its order or its customer through these.

    def _account(self, name: str | None = None) -> Row:
        """The named customer, or else the one who is logged in."""
        name = name or self.customer
        if name is None:
            raise ShopError("Nobody is logged in. Ask the customer to log in first.")
        rows = self.query("SELECT * FROM customers WHERE name = ? AND NOT deleted", str(name))
        if not rows or self.customer not in (None, name):
            raise NotFound(f"No account was found for {name!r}. Ask the customer to check their login.")
        return rows[0]

    def _viewer(self) -> str | None:
        """Who is logged in, provided that their account still exists; None in the back office."""
        return self._account()["name"] if self.customer else None

    def _order(self, order_id: str | int) -> Row:
        """An order, with the same error for somebody else's as for one that does not exist."""
        viewer, order_id = self._viewer(), clean_id(order_id)
        rows = self.query("SELECT * FROM orders WHERE order_id = ?", order_id)
        if not rows or viewer not in (None, rows[0]["customer"]):
            raise NotFound(f"No order {order_id} was found. Ask the customer to check the order number.")
        return rows[0]
