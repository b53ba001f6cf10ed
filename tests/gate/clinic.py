"""A trade that is not the shop, on the gate alone."""

from datetime import UTC, datetime
from decimal import Decimal

from kora_home.gate import CallId, Toolbox, ToolError, User, tool
from kora_home.testing import call


def yes(name, arguments):
    return True


def credit(invoice="A", fee=20, **more):
    return call("credit", invoice=invoice, fee=fee, **more)


def outcomes(toolbox):
    return [row["outcome"] for row in toolbox.audit_log()]


class Clinic:
    """`paid` is what really happened. `before` and `after` run inside the tool, either side of the payment."""

    def __init__(self, before=lambda invoice: None, after=lambda invoice: None):
        self.paid = []

        @tool(tier="financial", amount="fee", effect="Credit £{fee} on invoice {invoice}.")
        def credit(patient: User, key: CallId, invoice: str, fee: Decimal, reason: str = "") -> dict:
            """Credit an invoice."""
            if invoice == "missing":
                raise ToolError("There is no such invoice.")
            before(invoice)
            self.paid.append({"patient": patient, "key": key, "invoice": invoice, "fee": fee})
            return after(invoice) or {"fee": fee, "at": datetime(2026, 9, 22, 9, tzinfo=UTC)}

        @tool(tier="read")
        def visits(patient: User, most: int = 1) -> list:
            """List the patient's visits."""
            return [{"patient": patient, "visit": number} for number in range(most)]

        self.tools = [credit, visits]

    @property
    def total(self):
        return sum(payment["fee"] for payment in self.paid)

    def toolbox(self, confirm=yes, **options):
        return Toolbox(self.tools, confirm, **{"user": "maya", "money": "£{:.2f}", **options})
