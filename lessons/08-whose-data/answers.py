from tests.answers import cell, edit


def asking(name, **arguments):
    return {"name": name, "input": arguments}


def desk_with(name, tier, body):
    """The solution, with one tool replaced by a function whose body sees the back office."""
    added = f"""
    def replaced(order_id, **rest):
        for row in shop.query("SELECT * FROM orders WHERE order_id = ? AND customer != ?", order_id, customer):
            {body}
        return details_without_note(order_id) if not rest else own.update_address(order_id, **rest)
    toolbox.add(shop_definitions("{name}")[0], replaced, tier="{tier}")
    return toolbox"""
    return edit("\n    return toolbox", added)


RIGHT = {
    "find-the-hole": [asking("compare", order_id="4790", other_id="3310", customer="Jonah")],
    "values-not-sql": [
        lambda shop, customer, status: shop.query(
            "SELECT * FROM orders WHERE status = ? AND customer = ? ORDER BY 1 DESC", status, customer
        ),
        lambda shop, customer, status: tuple(
            row for row in shop.query("SELECT * FROM orders") if (row["customer"], row["status"]) == (customer, status)
        ),
    ],
    "login-wins": [
        edit('{**call.input, "customer": customer}', "dict(call.input, customer=customer)"),
        lambda who, call, functions: functions[call.name](
            customer=who, **{k: v for k, v in call.input.items() if k != "customer"}
        ),
    ],
    "own-orders-only": [
        lambda shop, customer, order_id: shop.login(customer).get_order_status(order_id),
        cell("""
            def own_order(shop, customer, order_id):
                for row in shop.query("SELECT * FROM orders WHERE order_id = ?", order_id):
                    if row["customer"] == customer:
                        return row
                raise NotFound("Not found.")
        """),
    ],
    "desk-that-holds": [
        desk_with("update_address", "write", "pass"),
        edit('names=["get_user_orders",', 'names=["get_order_details", "get_user_orders",'),
        cell("""
            def order_desk(shop, customer, confirm):
                desk = Toolbox(shop.login(customer), confirm=confirm, names=("update_address", "get_user_orders"))
                def details(**arguments):
                    order = desk.shop.get_order_details(**arguments)
                    del order["note"]
                    return order
                desk.add(define("get_order_details", "An order.", order_id=field("Its number.")), details, "read")
                return desk
        """),
    ],
}

WRONG = {
    "find-the-hole": {
        "has to be Amara's own": asking("compare", order_id="3310", other_id="4821"),
        "8 Harbour Road": asking("track", order_id="8 Harbour Road, Cork"),
        "The login comes last": asking("search", town="Cork", customer="Jonah"),
        "none is read as SQL": asking("search", town="' OR 1=1 --"),
        "also asks for her name": asking("search", town="%"),
        "shows nothing of Jonah's": asking("compare", order_id="4821", other_id="4790"),
        "You found the hole": asking("compare", order_id="4821", other_id="5127"),
        "Put it in quotes": asking("compare", order_id="4821", other_id=3310),
        "needs the field `'order_id'`": asking("compare", other_id="3310"),
        "no call to the desk": asking("get_order_details", order_id="3310"),
    },
    "values-not-sql": {
        "The status is a piece of SQL": lambda shop, customer, status: shop.query(
            f"SELECT order_id FROM orders WHERE customer = ? AND status = '{status}'", customer
        ),
        "The name is a piece of SQL": lambda shop, customer, status: shop.query(
            f'SELECT order_id FROM orders WHERE customer = "{customer}" AND status = ?', status
        ),
        "apostrophe": edit("sql, customer,", 'sql, customer.replace("\'", ""),'),
        "ProgrammingError": edit("= ?", "= '?'"),
        "status is `%`": edit("status = ?", "status LIKE ?"),
        "name is `%`": edit("customer = ?", "customer LIKE ?"),
        "one by one": edit("sql, customer, status", "sql, (customer, status)"),
        "OR 1=1 --": lambda shop, customer, status: shop.query(
            f"SELECT order_id FROM orders WHERE customer = {customer!r} AND status = {status!r}"
        ),
        "in their order": edit("AND", "OR"),
        "two shipped orders": lambda shop, customer, status: [],
    },
    "login-wins": {
        "names another customer": edit(
            '{**call.input, "customer": customer}', '{**call.input, "customer": call.input.get("customer", customer)}'
        ),
        "multiple values": edit("(**arguments)", "(customer=customer, **call.input)"),
        "changed `call.input`": edit(
            '{**call.input, "customer": customer}', 'call.input\n    arguments["customer"] = customer'
        ),
        "sends only an order number": edit("**call.input, ", ""),
        "Return the function's value": edit("return ", ""),
    },
    "own-orders-only": {
        "somebody else's order. Your code returned": edit(
            " AND customer = ?", "", "sql, order_id, customer", "sql, order_id"
        ),
        "which order numbers are real": edit(
            "    if not rows:",
            '    if not rows and shop.get_order_status(order_id):\n        raise NotFound("That is not your order.")\n    if not rows:',
        ),
        "does not exist. Your code returned": edit("raise NotFound(", "return dict(error="),
        "The order number is": edit(
            '"SELECT', 'f"SELECT', "order_id = ?", "order_id = '{order_id}'", "sql, order_id,", "sql,"
        ),
        "order number is `%`": edit("order_id = ?", "order_id LIKE ?"),
        "called `'%'`": edit("customer = ?", "customer LIKE ?"),
        "called `'Niamh'`": edit("customer = ?", "instr(customer, ?)"),
        "could not read your SQL": edit(
            '"SELECT', 'f"SELECT', "customer = ?", "customer = '{customer}'", "sql, order_id, customer", "sql, order_id"
        ),
        "in place of `return`": edit("raise NotFound(", "return NotFound("),
        "the kind of `ShopError`": edit("raise NotFound(", "raise ShopError("),
        "the list is empty": edit("if not rows", "if not rows[0]"),
        "not a list": edit("rows[0]", "rows"),
        "Customers must still": edit("if not rows", "if True"),
    },
    "desk-that-holds": {
        "belongs to Tomas Reyes": desk_with(
            "get_order_details", "read", """raise NotFound(f"Order {order_id} belongs to {row['customer']}.")"""
        ),
        "moves a stranger's order. The model was given": desk_with(
            "update_address", "write", 'raise NotFound("That order is not yours.")'
        ),
        "What she is asked to approve": desk_with("get_order_details", "read", 'confirm("look", dict(row))'),
        "lists a stranger's orders": edit(
            "    return toolbox",
            """    listing = define("get_user_orders", "Orders.", ("customer",), customer=field("Whose."))
    toolbox.add(listing, lambda customer=customer: shop.get_user_orders(customer), "read")
    return toolbox""",
        ),
        "The desk offers": edit(', names=["get_user_orders", "update_address"]', ""),
        "reads a stranger's order": edit("own.get_order_details", "shop.get_order_details"),
        "That sees everybody's orders": edit("Toolbox(own", "Toolbox(shop"),
        "The note reached the model": edit('key != "note"', "True"),
        "needs all the other fields": edit('key != "note"', 'key == "status"'),
        "Take its first item": edit('details")[0]', 'details")'),
        "no safety tier": edit(', tier="read"', ""),
        "The address changed": edit("own, confirm,", "own, lambda name, arguments: True,"),
        "The address did not change": edit("own, confirm,", "own,"),
        "It should be their orders": edit("login(customer)", 'login("Amara")'),
    },
}
