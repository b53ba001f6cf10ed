from tests.answers import cell, edit

ROW = '" | ".join(str(value) for value in row.values())'

RIGHT = {
    "rows-into-text": [
        edit('" | "', '"\\t"'),
        cell("""
            import pandas
            def table_text(rows):
                return pandas.DataFrame(rows).to_csv(index=False)
        """),
        cell("""
            def table_text(rows):
                lines = [list(rows[0]), ["---"] * len(rows[0]), *(row.values() for row in rows)]
                return "".join("| " + " | ".join(map(str, line)) + " |\\n" for line in lines)
        """),
    ],
    "rows-that-fit": [
        edit("int(room // tokens_per_row)", "room // tokens_per_row"),
        edit("max(0, int(room // tokens_per_row))", "int(room / tokens_per_row) if room > 0 else 0"),
    ],
    "tokens-sent": [
        lambda table, question, reply, turns: sum(table + question + n * (question + reply) for n in range(turns)),
        lambda table, question, reply, turns: turns * (table + question + (turns - 1) / 2 * (question + reply)),
    ],
    "price-a-call": [
        edit("0.1 * read", "read / 10", "/ 1_000_000", "* 1e-6"),
        cell("""
            def call_cost(usage, price_in, price_out):
                rates = dict(input_tokens=price_in, output_tokens=price_out, cache_read_input_tokens=price_in * 0.1, cache_creation_input_tokens=price_in * 1.25)
                return sum(rate / 10**6 * (getattr(usage, field) or 0) for field, rate in rates.items())
        """),
    ],
}

WRONG = {
    "rows-into-text": {
        "expected str instance, int found": edit(ROW, '" | ".join(row.values())'),
        "column names appear again": edit(ROW, "str(row)"),
        "has 3 line(s), and should have 4": edit("in rows:", "in rows[1:]:"),
        "has 1 line(s)": edit('"\\n".join', '" ".join'),
        "The line for `['Mat', 0]`": edit("in row.values()", "in row.values() if value"),
        "with a mark between": edit(ROW, '"".join(map(str, row.values()))'),
        "has 4 line(s)": edit("in rows:", "in rows[:3]:"),
        "also inside one of them": edit(ROW, '", ".join(map(str, row.values()))'),
        "is `'Jug, tall 7'`": edit('" | "', '" "'),
        "which is not a `str`": edit('"\\n".join(lines)', "lines"),
    },
    "rows-that-fit": {
        "no room for the reply": edit(" - max_tokens", ""),
        "no room for the question": edit(" - other_tokens", ""),
        "fills the whole window": edit(" - other_tokens - max_tokens", ""),
        "negative number of rows": edit("max(0, int(room // tokens_per_row))", "room // tokens_per_row"),
        "no room for even one row": edit("max(0,", "max(1,"),
        "Part of a row": edit("int(room // tokens_per_row)", "room / tokens_per_row"),
        "The last of those rows": edit("int(room // ", "round(room / "),
    },
    "tokens-sent": {
        "the table only once": edit("= 0, 0", "= table, 0", "table + history", "history"),
        "only the turn just before": edit("history +=", "history ="),
        "once too often": edit("= 0, 0", "= table, 0"),
        "leaves out the earlier replies": edit("question + reply", "question"),
        "leaves out the earlier questions": edit("question + reply", "reply"),
        "leaves out the table": edit("table + history", "history"),
        "Keep `table` out of `history`": edit("question + reply", "question + reply + table"),
        "which is output": edit("history + question", "history + question + reply"),
        "which is not a number": edit("return total", "print(total)"),
    },
    "price-a-call": {
        "a million times too much": edit(" / 1_000_000", ""),
        "put brackets round": edit(" + usage.output_tokens * output_price", ""),
        "prices the reply as input": edit("* output_price", "* input_price"),
        "leaves out the cached tokens": edit(" + 1.25 * written + 0.1 * read", ""),
        "costs extra": edit("1.25 * ", ""),
        "is cheaper": edit("0.1 * ", ""),
        "That is rounded": edit("return (", "return round((", "1_000_000", "1_000_000, 4)"),
        "nor `//`": edit("/ 1_000_000", "// 1_000_000"),
        "NoneType": edit(" or 0", ""),
    },
}
