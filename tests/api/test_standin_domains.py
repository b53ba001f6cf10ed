"""The stand-in in whole conversations, with tools from trades that no lesson is about."""

import pytest

from kora_home.assistant.tools import define, field
from tests.api.test_standin_rewordings import converse

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def choice(*options):
    return {"type": "string", "enum": list(options)}


LIBRARY = [
    define("search_catalogue", "Find books by title or author.", query=TEXT),
    define("get_loan", "Look up a loan: its book and when it is due.", loan_id=TEXT),
    define("renew_loan", "Renew a loan for three more weeks.", loan_id=TEXT),
    define("get_opening_hours", "When a branch is open.", branch=choice("central", "riverside")),
]
CLINIC = [
    define("get_appointment", "Look up an appointment's time and doctor.", appointment_id=TEXT),
    define("get_doctor", "A doctor's name and room.", doctor_id=TEXT),
    define("cancel_appointment", "Cancel an appointment.", appointment_id=TEXT),
    define("book_appointment", "Book an appointment.", department=choice("dental", "eye", "skin"), date=TEXT),
]
FLIGHTS = [
    define("get_flight_status", "Whether a flight is on time, and its gate.", flight_number=TEXT),
    define("get_booking", "Look up a booking, with its flight number and seat.", booking_id=TEXT),
    define("search_flights", "Find flights between two cities.", origin=TEXT, destination=TEXT),
    define("upgrade_seat", "Move a booking to another cabin.", booking_id=TEXT, cabin=choice("premium", "business")),
]
ROOM = choice("kitchen", "bedroom", "living_room")
HOME = [
    define("set_light", "Turn a room's light on or off.", room=ROOM, state=choice("on", "off")),
    define("get_temperature", "How warm a room is.", room=ROOM),
    define("set_thermostat", "Set the heating's target temperature.", degrees=NUMBER),
    define("lock_door", "Lock a door.", door=field("Which door.") | choice("front", "back")),
]
RESULTS = {"get_appointment": {"time": "09:30", "doctor_id": "D-17"}, "get_booking": {"flight_number": "KH204"}}


@pytest.mark.parametrize(
    ("tools", "message", "expected"),
    [
        (LIBRARY, "When is loan #4821 due?", ["get_loan 4821"]),
        (LIBRARY, "Please renew ORD-12345 and ORD-12346", ["renew_loan ORD-12345", "renew_loan ORD-12346"]),
        (LIBRARY, "Don't renew 4821. When is it due?", ["get_loan 4821"]),
        (LIBRARY, "Tell me about 4821", ["get_loan 4821"]),
        (LIBRARY, "Do you have any books by Tolstoy?", ["search_catalogue books tolstoy"]),
        (LIBRARY, "When does the riverside branch open?", ["get_opening_hours riverside"]),
        (CLINIC, "What time is appointment 4821?", ["get_appointment 4821"]),
        (CLINIC, "Which room is the doctor in for appointment 4821?", ["get_appointment 4821", "get_doctor D-17"]),
        (CLINIC, "I can't make it, please cancel #4821", ["cancel_appointment 4821"]),
        (CLINIC, "Book me a dental appointment on 2027-03-01", ["book_appointment dental 2027-03-01"]),
        (CLINIC, "I'd like to book an eye appointment", []),
        (FLIGHTS, "Are KH204 and BA117 on time?", ["get_flight_status KH204", "get_flight_status BA117"]),
        (FLIGHTS, "Is the flight for booking ORD-12345 on time?", ["get_booking ORD-12345", "get_flight_status KH204"]),
        (FLIGHTS, "Find flights from Oslo to Lima", ["search_flights Oslo Lima"]),
        (FLIGHTS, "Any flights to Lima from Oslo?", ["search_flights Oslo Lima"]),
        (FLIGHTS, "Upgrade booking 4821 to business", ["upgrade_seat 4821 business"]),
        (FLIGHTS, "Which seat do I have on booking 4821?", ["get_booking 4821"]),
        (HOME, "Turn off the kitchen light", ["set_light kitchen off"]),
        (HOME, "Switch on the lights in the kitchen and bedroom", ["set_light kitchen on", "set_light bedroom on"]),
        (HOME, "How warm is the living room?", ["get_temperature living_room"]),
        (HOME, "Set the heating to 21 degrees", ["set_thermostat 21"]),
        (HOME, "Lock the back door", ["lock_door back"]),
        (HOME, "Is the back door locked?", []),
        (HOME, "Good night!", []),
    ],
)
def test_the_right_calls_in_another_trade(tools, message, expected):
    functions = {tool["name"]: lambda name=tool["name"], **_: RESULTS.get(name, {"ok": True}) for tool in tools}
    calls, _ = converse([message], functions, {"tools": tools})
    assert [" ".join([name, *map(str, arguments.values())]) for name, arguments in calls] == expected
