from tests.answers import cell, edit

DECIDE = """
    async def decide(user, body, load, save):
        assistant = load(user, body["conversation"])
        if assistant.pending is None or assistant.pending.id != body["call"]:
            raise HTTPException(409, "Too late.")
        reply = await assistant.resume(assistant.pending, body["approved"] is True)
        save(user, body["conversation"], assistant)
        return {"reply": reply}
"""
LOCKS = """
    locks = {}
    async def take_turn(key, work):
        async with locks.setdefault(key, asyncio.Lock()):
            return await work()
"""

RIGHT = {
    "review-an-endpoint": [
        cell(DECIDE),
        cell("""
            async def decide(user, body, load, save):
                if not isinstance(body["approved"], bool):
                    raise HTTPException(422, "Send true or false.")
                assistant = load(user, body["conversation"])
                if getattr(assistant.pending, "id", None) != body["call"]:
                    raise HTTPException(status_code=409)
                reply = await assistant.resume(assistant.pending, body["approved"])
                save(user, body["conversation"], assistant)
                return {"reply": reply, "pending": None}
        """),
        edit(
            "    assistant = load(",
            '    if body["user"] != user:\n        raise HTTPException(403)\n    assistant = load(',
        ),
    ],
    "take-turns": [
        cell(LOCKS),
        cell("""
            running = []
            async def take_turn(key, work):
                while key in running:
                    await asyncio.sleep(0.01)
                running.append(key)
                try:
                    return await work()
                finally:
                    running.remove(key)
        """),
    ],
    "after-a-time-out": [
        cell("""
            def what_to_say(calls):
                message = "retry"
                for call in calls:
                    if call["tier"] in ("write", "destructive", "financial"):
                        if call["outcome"] in ("unknown", "started"):
                            return "unsure"
                        if call["outcome"] in ("done", "repeat"):
                            message = "changed"
                return message
        """),
        edit('outcomes & {"started", "unknown"}', '"started" in outcomes or "unknown" in outcomes'),
    ],
    "read-a-trace": [{"took_money": (13, 8), "brought_tokens": 4}],
}

WRONG = {
    "review-an-endpoint": {
        "Felix approved": edit("load(user,", 'load(body["user"],'),
        "saved as Noor's": edit("save(user,", 'save(body["user"],'),
        "paid €70": edit('resume(body["call"]', "resume(assistant.pending"),
        "paid on a no": edit('body["approved"] is True', 'bool(body["approved"])'),
        "still shows the call as waiting": edit('save(user, body["conversation"], assistant)', "pass"),
        "raised `AttributeError": cell(DECIDE.replace("assistant.pending is None or ", "")),
        "returned `HTTPException": cell(DECIDE.replace("raise HTTP", "return HTTP")),
        "should be []": edit('body["approved"] is True', "True"),
        "does not hold the assistant's reply": edit('return {"reply": reply}', "return reply"),
    },
    "take-turns": {
        "second turn began": cell(LOCKS.replace("locks.setdefault(key, asyncio.Lock())", "asyncio.Lock()")),
        "other customer was not served": edit("if key in busy", "if busy"),
        "next message was not let in": edit("busy.remove(key)", "pass"),
        "neither run nor refused": edit("raise HTTPException", "return HTTPException"),
        "stayed busy": edit(
            "try:\n        return await work()\n    finally:\n        busy.remove(key)",
            "result = await work()\n    busy.remove(key)\n    return result",
        ),
        "did not come out": edit("    finally:", "    except Exception:\n        pass\n    finally:"),
        "third turn began": cell("""
            busy = set()
            async def take_turn(key, work):
                try:
                    if key in busy:
                        raise HTTPException(409)
                    busy.add(key)
                    return await work()
                finally:
                    busy.discard(key)
        """),
        "later turns ran together": cell("""
            locks = {}
            async def take_turn(key, work):
                async with locks.setdefault(key, asyncio.Lock()):
                    try:
                        return await work()
                    finally:
                        locks.pop(key, None)
        """),
    },
    "after-a-time-out": {
        "A look-up changes nothing": edit(' if call["tier"] != "read"', ""),
        "has not ended": edit('{"started", "unknown"}', '{"unknown"}'),
        "must hear so": edit('!= "read"', '== "financial"'),
        "known to have changed nothing": edit('"done" in outcomes', "outcomes"),
        "would ask again": edit(
            'if outcomes & {"started", "unknown"}', 'if outcomes & {"started", "unknown"} and "done" not in outcomes'
        ),
    },
    "read-a-trace": {
        "gate doing its job": {"took_money": [13, 15], "brought_tokens": 4},
        "gate stopped that call": {"took_money": [10, 13], "brought_tokens": 4},
        "can only ask": {"took_money": [7, 12], "brought_tokens": 4},
        "first request to carry": {"took_money": [8, 13], "brought_tokens": 5},
        "two different": {"took_money": [13, 13], "brought_tokens": 4},
    },
}
