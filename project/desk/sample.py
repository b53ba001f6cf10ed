"""A made-up clinic, with dates around the day on which it is loaded. Delete this once you have tools of your own."""

from datetime import date, timedelta

from .database import changing

# Money is kept in whole pence: SQLite has no exact decimal type.
TABLES = [
    """CREATE TABLE appointments (
        day DATE NOT NULL, time TEXT NOT NULL, clinician TEXT NOT NULL, patient TEXT, PRIMARY KEY (day, time))""",
    """CREATE TABLE invoices (
        invoice TEXT PRIMARY KEY, patient TEXT NOT NULL, issued DATE NOT NULL, item TEXT NOT NULL,
        charged_pence INTEGER NOT NULL, paid_pence INTEGER NOT NULL)""",
    """CREATE TABLE refunds (
        reference TEXT PRIMARY KEY, invoice TEXT NOT NULL REFERENCES invoices, pence INTEGER NOT NULL)""",
]
CLINICIANS = {"09:00": "Dr Okafor", "11:30": "Dr Lindqvist", "15:00": "Dr Okafor"}
BOOKED = {(3, "09:00"): "maya", (5, "15:00"): "tomas"}  # by days from now, and time
INVOICES = [
    ("A7", "maya", -20, "Check-up", 6010, 8030),
    ("A8", "maya", -6, "X-ray", 9000, 18000),
    ("B2", "tomas", -9, "Physiotherapy", 4500, 5500),
]


def load() -> None:
    """Create the tables and fill them. This fails if they are there already."""
    with changing() as run:
        for table in TABLES:
            run(table)
        for days in range(1, 29):
            for time, clinician in CLINICIANS.items():
                slot = {"day": _day(days), "time": time, "clinician": clinician, "patient": BOOKED.get((days, time))}
                run("INSERT INTO appointments VALUES (:day, :time, :clinician, :patient)", **slot)
        for invoice, patient, days, item, charged, paid in INVOICES:
            sql = "INSERT INTO invoices VALUES (:invoice, :patient, :issued, :item, :charged, :paid)"
            run(sql, invoice=invoice, patient=patient, issued=_day(days), item=item, charged=charged, paid=paid)


def _day(days_from_now: int) -> str:
    return (date.today() + timedelta(days_from_now)).isoformat()
