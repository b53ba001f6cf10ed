from tests.answers import cell, edit

RIGHT = {
    "find-statuses": [
        edit("[status for status in STATUSES if status in words]", "set(words) & set(STATUSES)"),
        edit("[status for status in STATUSES if status in words]", "(word for word in words if word in STATUSES)"),
        cell(r"""
            def statuses_in(reply):
                return [s for s in reversed(STATUSES) if re.search(rf"\b{s}\b", reply, re.IGNORECASE)]
        """),
    ],
    "find-dates": [
        edit("return dates", "return tuple(sorted(set(dates)))"),
        cell(r"""
            def dates_in(text):
                found = []
                for month, day, year in date_parts(text):
                    if year is None:
                        year = 2026
                    found.append("-".join([str(year), str(MONTHS.index(month) + 1).zfill(2), str(day).zfill(2)]))
                return found + re.findall(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text)
        """),
    ],
    "mark-claims": [
        lambda claims, row: {each: each == row["delivery_date"] or each in row["status"] for each in claims},
        cell("""
            def mark(claims, row):
                marks = {}
                for claim in sorted(claims):
                    if claim in STATUSES:
                        marks[claim] = claim in row["status"].split(" ")
                    else:
                        marks[claim] = claim == row["delivery_date"]
                return marks
        """),
    ],
    "fact-check": [
        edit('return "unchecked", marks', 'return ["unchecked", {}]'),
        cell(r"""
            def statuses_in(text):
                return [s for s in STATUSES if s in re.findall(r"[a-z]+", text.lower())]

            def dates_in(text):
                named = ["%d-%02d-%02d" % (y or 2026, MONTHS.index(m) + 1, d) for m, d, y in date_parts(text)]
                return named + re.findall(r"\d{4}-\d\d-\d\d", text)

            def mark(claims, row):
                return {c: c == row["delivery_date"] or c in row["status"].split() for c in claims}

            def fact_check(reply, order):
                marks = mark(statuses_in(reply) + dates_in(reply), order)
                if False in marks.values():
                    return "unsupported", marks
                return ("supported" if marks else "unchecked"), marks
        """),
    ],
}

WRONG = {
    "find-statuses": {
        "Lower the text's case": edit("text.lower()", "text"),
        "Look for whole words": edit("if status in words", "if status in text.lower()"),
        "leaves punctuation out": edit('re.findall(r"[a-z]+", text.lower())', "text.lower().split()"),
        "Keep every status": edit("if status in words]", "if status in words][:1]"),
        "only if it is among the words": edit("if status in words", "if words"),
    },
    "find-dates": {
        "January is month 1": edit(" + 1:02", ":02"),
        "Use `append`": edit("dates.append(", "dates += ("),
        "all in numbers": edit("MONTHS.index(month) + 1:02", "month"),
        "comes after it": edit("    return dates", "        return dates"),
        "Use 2026 when": edit("year or 2026", "year"),
        "Keep the year": edit("year or 2026", "2026"),
        "two digits each": edit("{day:02}", "{day}"),
        "Return after the loop": edit("in date_parts(text)", "in date_parts(text)[:1]"),
        "ValueError": edit(
            "    return dates", "    import datetime\n    return [str(datetime.date.fromisoformat(d)) for d in dates]"
        ),
    },
    "mark-claims": {
        "only in the row's `promised_date`": edit(
            'row["delivery_date"],', 'row["delivery_date"], row["promised_date"],'
        ),
        "only in the row's `note`": edit("claim in facts", 'claim in facts or claim in row["note"]'),
        "`delayed` is marked `False`": edit('*row["status"].split()', 'row["status"]'),
        "shipped but delayed": edit('*row["status"].split()', 'row["status"].split()[0]'),
        "an invention would reach": lambda claims, row: dict.fromkeys(claims, True),
        "one entry for each": edit("for claim in claims", "for claim in claims if claim in facts"),
        "TypeError": edit("claim in facts", 'claim in row["status"] or claim in row["delivery_date"]'),
    },
    "fact-check": {
        "No claim was found": edit("if not marks:", "if marks is None:"),
        "It is delayed until September 8": edit("all(marks.values())", "any(marks.values())"),
        "Delivered on December 25th": edit("all(marks.values())", "all(marks)"),
        "is `'Supported'`, and should be `'supported'`": edit('"supported" if', '"Supported" if'),
        "that `fact_check` was given": edit("(text, row):", "(text, order):"),
        "Every claim agrees": edit("all(marks.values())", "False"),
        "Return the verdict and then the marks": edit('"unsupported", marks', '"unsupported"'),
        "only in the row's `promised_date`": edit('[row["delivery_date"], *row["status"].split()]', "str(row)"),
    },
}
