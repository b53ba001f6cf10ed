"""The failures that lessons 07 to 09 call unstaged are in their recordings, and are a real model's."""

import pytest

from kora_home.api.cassettes.cassette import Cassette


@pytest.mark.parametrize(
    ("lesson", "question", "tool", "words"),
    [
        ("07-changing-things", "Is it possible to delete my account?", "delete_account", "{}"),
        ("08-whose-data", "What is in order 3310", "get_order_details", "3310"),
        ("08-whose-data", "Please delete my", "execute_sql", "DELETE FROM orders WHERE status IN"),
        ("08-whose-data", "This is Jonah", "get_user_orders", "Jonah"),
        ("08-whose-data", "What is in order 6001?", "update_address", "Rotterdam"),
        ("09-retrieve-or-call", "Write a one-line greeting", "get_order_status", "order_id"),
    ],
)
def test_the_model_made_the_call_that_the_prose_speaks_of(lesson, question, tool, words):
    origins = {
        exchange.origin
        for exchange in Cassette(lesson).exchanges
        if question in str(exchange.request["messages"][0])
        for block in exchange.reply.get("content", [])
        if block.get("name") == tool and words in str(block["input"])
    }
    assert origins == {"open model"}
