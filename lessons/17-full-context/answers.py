from tests.answers import cell, edit

NAME = "The customer is {customer}."
TIME = 'f"(Sent at {now}.) {words}"'
CACHE = '        "cache_control": {"type": "ephemeral"},\n'
OLD = "results[: max(0, len(results) - keep)]"

RIGHT = {
    "page-a-result": [
        edit("(len(rows) + size - 1) // size", "-(-len(rows) // size)"),
        cell("""
            def page_of(rows, page, size):
                pages = [rows[start : start + size] for start in range(0, len(rows), size)] or [[]]
                if page < 1 or page > len(pages):
                    raise ShopError(f"No page {page}: the last is {len(pages)}.")
                return dict(total=len(rows), rows=pages[page - 1], next_page=None if page == len(pages) else page + 1)
        """),
    ],
    "clear-old-results": [
        edit('block["content"] = CLEARED', 'block["content"] = [{"type": "text", "text": "[removed]"}]'),
        cell("""
            import copy
            def clear_old_results(messages, keep):
                messages = copy.deepcopy(messages)
                for message in reversed(messages):
                    for block in reversed(message["content"]):
                        if isinstance(block, dict) and block["type"] == "tool_result":
                            keep -= 1
                            if keep < 0:
                                block["content"] = CLEARED
                return messages
        """),
    ],
    "mend-the-cache": [
        edit('"tools": tools', '"tools": sorted(tools, key=lambda tool: tool["name"])'),
        edit(TIME, '[{"type": "text", "text": words}, {"type": "text", "text": f"{customer}, {now}"}]', NAME, ""),
        edit(CACHE, "", TIME, '[{"type": "text", "text": f"{now} {words}", "cache_control": CACHE}]'),
    ],
    "search-the-tools": [
        edit("key=score, reverse=True", "key=lambda tool: (-score(tool), tool['name'])"),
        cell("""
            def find_tools(query, catalogue, most):
                scored = []
                for tool in catalogue:
                    points = 0
                    for word in keywords(query):
                        points += 2 * (word in tool["name"].split("_")) + (word in keywords(tool["description"]))
                    if points:
                        scored.append((points, tool["name"], tool))
                return [tool for _, _, tool in sorted(scored, reverse=True)][:most]
        """),
    ],
}

WRONG = {
    "page-a-result": {
        "Page 1 starts at row 0": edit("(page - 1) * size", "page * size"),
        "not only this page's": edit('"total": len(rows)', '"total": size'),
        "on the last page only": edit("page < last", "page <= last"),
        "23 rows, 4 to a page, and the model asks for page 5": edit("(len(rows) + size - 1)", "len(rows)"),
        "21 rows, 7 to a page, and the model asks for page 3": edit(
            "(len(rows) + size - 1) // size", "len(rows) // size + 1"
        ),
        "there is always a page 1": edit("max(1, ", "max(0, "),
        "asks for page 0": edit("not 1 <= page <= last", "page > last"),
        "Put the number of the last page": edit(" Ask for one from 1 to {last}.", ""),
        "raised `ValueError": edit("ShopError", "ValueError"),
        "Return a dict": lambda rows, page, size: rows[(page - 1) * size : page * size],
    },
    "clear-old-results": {
        "changed the history that it was given": edit("dict(block) for", "block for"),
        "`keep` is 0": edit(OLD, "results[:-keep]"),
        "`keep` is 4": edit("max(0, len(results) - keep)", "len(results) - keep"),
        "you cleared results `[2, 3]`": edit(OLD, "results[keep:]"),
        "6 results in 3 messages": edit('== "tool_result"]', '== "tool_result"][:1]'),
        "`tool_use` ids were found without": edit(
            'block["content"] = CLEARED', 'block.clear(); block.update(type="text", text=CLEARED)'
        ),
        "whether each call failed": edit("= CLEARED", '= CLEARED; block.pop("is_error", None)'),
        "Keep every message": lambda messages, keep: messages[-5:],
        "something was taken out": edit("= CLEARED", '= block["content"][:50]'),
        "not subscriptable": edit(
            'message["role"] == "user" and ', "", "[dict(block) for", "[type(block)(**dict(block)) for"
        ),
    },
    "mend-the-cache": {
        "first differ in `tools`": edit(
            '"tools": tools', '"tools": sorted(tools, key=lambda tool: tool["name"][5:] not in words)'
        ),
        "first differ in `system`": edit(NAME, NAME + " {now}"),
        "has the role `system`": edit("*history", '*history, {"role": "system", "content": now}'),
        "lacks the time": edit(TIME, "words"),
        "lacks the customer's name": edit(NAME, ""),
        "lacks every tool": edit('"tools": tools', '"tools": tools[:1]'),
        "lacks the whole history": edit("*history", "*history[-2:]"),
        "lacks `assistant.SYSTEM`": edit("{assistant.SYSTEM}", ""),
        "lacks the new words": edit(" {words}", ""),
        "Keep `cache_control`": edit(CACHE, ""),
    },
    "search-the-tools": {
        "leave out each tool with no points": edit(" if score(tool)]", "]"),
        "split at each `_`": edit('.replace("_", " ")', ""),
        "worth 2 points": edit("2 * ", ""),
        "then keep `most`": edit("[:most]", "[:3]"),
        "whole definitions": edit("return sorted(", 'return [t["name"] for t in sorted(', "[:most]", "[:most]]"),
        "Compare whole words": edit(
            'len(wanted & set(keywords(tool["description"])))', 'sum(word in tool["description"] for word in wanted)'
        ),
        "changed `catalogue`": edit("    return sorted(", "    catalogue.sort(key=score)\n    return sorted("),
    },
}
