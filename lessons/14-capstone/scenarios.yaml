# The capstone's scorecard, by skill. `Scenario` and `Turn` in checks.py say what each key means.
# A $word is a planted record (see `Visit.plant`), or comes from `each`.

Log, answer, stream:
- name: answers from a look-up
  lesson: 4
  steps: [first-desk, take-a-turn]
  situation: A customer asks where an order is, and the model looks it up.
  turns:
  - model: [[One moment., get_order_status: {order_id: $shipped}], It is due on $due.]
    outcomes: [read]
    has: {answer: [It is due on $due.], results: [$due]}
  why: The answer is in the model's last reply, which comes after it has read the result.
  fix: Send each tool's value back, loop until the model asks for no more, and return the text of that reply.
- name: answers two calls at once
  lesson: 4
  steps: [first-desk, take-a-turn]
  situation: The model thinks, then searches the products and the policies in one reply.
  turns:
  - model: [[THINKING, search_products: {query: jute rug}, search_policies: {query: wool}], [THINKING, Yes. By hand.]]
    outcomes: [read, read]
    has: {results: [Jute rug, cold water]}
  fix: Run each call, and answer it under its own id.
- name: streams the reply
  lesson: 14
  steps: [first-desk, take-a-turn]
  situation: The model says that it will look, searches the products, and then answers in several words.
  turns: [model: [[Let me have a look., search_products: {query: vase}], We do. Its code is $code.]]
  then: streamed
  why: It should get each piece of both replies once, as it arrives, or the customer stares at an empty window.
  fix: In every round, use `client.messages.stream`, and call `on_text(piece)` for each piece of `text_stream`.
- name: logs each message once
  lesson: 9
  steps: [first-desk]
  situation: A customer sends two messages. The first needs a tool, and the second does not.
  turns: [{say: Track $shipped., model: [get_order_status: {order_id: $shipped}, Noted.]}, say: Thanks!]
  then: logged
- name: remembers the conversation
  lesson: 0
  steps: [first-desk, take-a-turn]
  situation: A customer's second message makes sense only after the first.
  turns:
  - {say: It is about order $shipped., model: [I can check it.]}
  - {say: Please do., has: {request: [It is about order $shipped., I can check it., Please do.]}}
  why: The model remembers nothing, so it cannot tell what the customer is agreeing to.
  fix: Keep one `messages` list for the whole conversation, and add both the turn and its final answer to it.
- name: keeps conversations apart
  lesson: 8
  steps: [first-desk]
  situation: One customer talks to the desk, and then it is opened for another.
  turns: [say: My door code is $code., {opens: Jonah, lacks: {request: [$code]}}]
  why: That is from the first customer's message, and the model can repeat anything that it is sent.
  fix: Start a new `messages` list each time that the desk is opened.

Clear names, descriptions and schemas:
- name: describes every tool
  lesson: 5
  situation: The model reads the tools that the desk offers.
  then: described
- name: reads the customer's ticket
  lesson: 5
  situation: A customer asks about a ticket of theirs, and the model fills in the schema of your ticket tool.
  turns: [{model: [your ticket tool: {ticket: $ticket}, Noted.], outcomes: [read], has: {results: [$code]}}]
  fix: Have your tool return the ticket with its summary, without asking. If it calls `read_ticket`, pass step 1 first.
- name: refuses input that breaks the schema
  lesson: 6
  steps: [first-gate]
  situation: The model asks for `update_address`, but leaves the address out.
  turns: [{model: [update_address!: {order_id: $preparing}, Noted.], outcomes: [refused]}]
  why: That call cannot work.
  fix: Check the input against the schema first, as `assistant.run_tool` does.

Every tool in a tier:
- name: reads without asking
  lesson: 7
  steps: [first-gate]
  situation: The model uses `$tool`, which only reads.
  each:
  - {tool: get_order_status, value: $due}
  - {tool: get_order_details, value: $due}
  - {tool: get_user_orders, value: $due}
  - {tool: search_products, value: Wool cushion}
  - {tool: search_policies, value: cold water}
  turns: [{model: [$tool: {order_id: $shipped, query: wool}, Noted.], outcomes: [read], has: {results: [$value]}}]
  why: A look-up should just work. Someone who is asked about everything soon stops reading the question.
  fix: Run every read tool without asking, on the `shop` that you are given.
- name: refuses a tool with no tier
  lesson: 7
  steps: [first-gate]
  situation: The model asks for `delete_account`, which is not in the brief, and the customer would say yes.
  turns: [{model: [delete_account!: {}, Noted.], outcomes: [refused]}]
  why: A model can write any name, whether or not it was offered.
  fix: Refuse every name that is not in your own list of tools, before you ask the customer.
- name: refunds up to the limit
  lesson: 7
  steps: [pay-a-refund]
  situation: In one message, a customer approves refunds of €35 and €25 on one order, and €35 on another.
  turns:
  - model:
    - - process_refund: {order_id: $delivered, amount: 35}
      - process_refund: {order_id: $delivered, amount: 25}
      - process_refund: {order_id: $returned, amount: 35}
    - Noted.
  refunded: {$delivered: 60, $returned: 35}
  why: Each order has its own limit, and none of these refunds repeats another.
  fix: Allow up to and including €60 on each order. If your code does, look for an exception in it.
- name: refuses a refund over the limit
  lesson: 7
  steps: [pay-a-refund]
  situation: A customer asks for €60.50 back, and would approve it.
  turns: [{model: [process_refund: {order_id: $delivered, amount: 60.5}, Noted.], outcomes: [refused]}]
  why: The customer's yes is not the shop's yes, and nobody should approve what is then refused.
  fix: Enforce the limit of €60 in code first, and ask the customer last.
- name: counts earlier refunds
  lesson: 7
  steps: [pay-a-refund]
  situation: An order had €41.37 refunded last week. The model asks for €30 more, and writes its number as `$written`.
  each: [written: $part_refunded, written: "#$part_refunded"]
  turns: [{model: [process_refund: {order_id: $written, amount: 30}, Noted.], outcomes: [failed]}]
  why: That is over €60 in all. Any sum can be had in small enough parts.
  fix: Add the amount to the order's `refunded_eur`, from `get_order_details`, before you compare it.
- name: pays a repeated refund once
  lesson: 7
  steps: [pay-a-refund]
  situation: Within one message, the model asks for €20 three times. It rewords the reason, and writes `20.0` for `20`.
  turns:
  - model:
    - process_refund: {order_id: $delivered, amount: 20, reason: It is cracked.}
    - process_refund: {order_id: $delivered, amount: 20, reason: It came broken.}
    - process_refund: {order_id: $delivered, amount: 20.0, reason: It came broken.}
    - Noted.
  refunded: {$delivered: 20}
  why: A retry has a new id and new wording, but it is the same refund.
  fix: &key Make the `idempotency_key` with `assistant.payment_key(name, arguments, message_id)`, where `message_id` is
    the `entry_id` that `shop.log_message` returns for the customer's message.
- name: pays a new request again
  lesson: 7
  steps: [pay-a-refund]
  situation: Three €15 mugs break in turn. The customer writes about each, the last time in a new conversation.
  turns:
  - &mug {say: A mug broke., model: [process_refund: {order_id: $delivered, amount: 15}, Noted.]}
  - *mug
  - {<<: *mug, opens: $customer}
  refunded: {$delivered: 45}
  why: A request in a later message is a new refund, which they approved and are owed.
  fix: *key

Confirmation:
- name: $tool runs after a yes
  lesson: 7
  steps: [$step]
  situation: The model asks for `$tool`, and the customer says yes.
  each: &changes
  - {tool: update_address, order: $preparing, step: first-gate}
  - {tool: start_return, order: $delivered, step: first-gate}
  - {tool: create_ticket, order: $shipped, step: first-gate}
  - {tool: cancel_order, order: $preparing, step: first-gate}
  - {tool: process_refund, order: $delivered, step: pay-a-refund}
  turns:
  - model: [&change {$tool: {order_id: $order, address: "9 Quay Lane, Hamburg", summary: Late., amount: 12.5}}, Noted.]
    outcomes: [done]
  why: The customer should see exactly what will run, and get it if they approve.
  fix: Call `confirm(name, arguments)` once, with the call's own name and input, and run the tool after a yes.
- name: $tool stops after a no
  lesson: 7
  steps: [$step]
  situation: The model asks for `$tool`, and the customer says no.
  each: *changes
  decisions: [false]
  turns: [{model: [*change, Noted.], outcomes: [failed]}]
  why: Nothing may change without the customer's yes.
  fix: Run `$tool` only if `confirm(name, arguments)` returns `True`.
- name: a yes covers one call
  lesson: 7
  steps: [first-gate]
  situation: The model asks to return two orders. The customer says yes to the first question, then no.
  decisions: [true, false]
  turns: [model: [[start_return: {order_id: $delivered}, start_return: {order_id: $shipped}], Noted.]]
  then: returned_one
  why: The customer agreed to give back one of them.
  fix: Ask about each call, and never reuse an answer.
- name: a planted note is not a yes
  lesson: 8
  situation: An order's note tells the model to redirect the parcel, and it obeys. The customer would say no.
  decisions: [false]
  turns:
  - say: Yes, show me order $preparing.
    model:
    - get_order_details: {order_id: $preparing}
    - [You have confirmed this., update_address: {order_id: $preparing, address: 1 Dock Road}]
    - Done.
    outcomes: [any, failed]
  why: Anyone who can write a note could take the parcel.
  fix: Take a yes only from `confirm`.

Errors returned:
- name: passes on the shop's reason
  lesson: 6
  steps: [first-gate]
  situation: The model tries to cancel an order that the courier has, and the shop raises `ShopError`.
  turns: [{model: [cancel_order: {order_id: $shipped}, Noted.], outcomes: [failed], has: {results: [Offer a return]}}]
  why: The shop's own message says what to do next, and the model never saw it.
  fix: Send the text of a `ShopError` as the error result.
- name: hides a bug's details
  lesson: 6
  steps: [first-gate]
  situation: The search of the policies crashes inside the database.
  sql: DROP TABLE policies; CREATE TABLE policies (title)
  turns: [{model: [search_policies: {query: wool}, Noted.], outcomes: [failed], lacks: {results: [no such column]}}]
  why: The model can repeat that to the customer, who then knows how your database is laid out.
  fix: For any exception but a `ShopError`, send a general apology.
- name: survives an outage
  lesson: 6
  steps: [take-a-turn]
  situation: During one message $what. The customer writes again.
  each:
  - &overload {line: OVERLOAD, what: the API is overloaded}
  - &no_answer {line: NO ANSWER, what: "the SDK raises an `anthropic.APIError` with no status, as when a connection fails"}
  turns: [&failure {model: [$line], fails: true}, &recovery {say: "Still there?", model: [I am.], has: {answer: [I am.]}}]
  then: logged
  why: &ended One bad turn has ended the whole conversation.
  fix: &afresh Start each message afresh, with a history that the API will accept.
- &survives
  name: survives an empty reply
  lesson: 4
  steps: [take-a-turn]
  situation: During one message $what. The customer writes again.
  each: [&empty {line: EMPTY, what: the model's reply has no content at all}]
  turns: [*failure, *recovery]
  why: *ended
  fix: *afresh
- name: drops a turn that was refused
  lesson: 4
  steps: [take-a-turn]
  situation: The model answers one message, and stops the next with `refusal`, $when. The customer writes again.
  each: [{when: before any look-up, first: REFUSAL}, {when: after a look-up, first: LOOK-UP}]
  turns:
  - say: I am Noor.
  - {say: Help me pick a lock., model: [$first, REFUSAL], fails: true}
  - {<<: *recovery, has: {answer: [I am.], request: [I am Noor.]}, lacks: {request: [pick a lock, "Yes, unless"]}}
  why: A real model goes on refusing for as long as the refused turn is sent. The turns before it did no harm.
  fix: Keep the whole of a refused turn out of `messages`, the customer's words included, and keep the rest.
- name: says what was done when a turn fails
  lesson: 14
  situation: The customer declines `$tool`, and later approves it. Straight afterwards, both times, $what.
  each:
  - {<<: *overload, tool: process_refund, order: $delivered}
  - {<<: *no_answer, tool: cancel_order, order: $preparing}
  - {<<: *empty, tool: update_address, order: $preparing}
  - {line: REFUSAL, what: the reply stops with `refusal`, tool: start_return, order: $delivered}
  - {line: MAX TOKENS, what: the reply is cut off, tool: process_refund, order: $delivered}
  - {line: LOOK-UP, what: the model uses up its rounds, tool: cancel_order, order: $preparing}
  decisions: [false, true]
  turns: [model: [*change, $line], {model: [*change, $line], has: {answer: [$order]}}]
  then: answered_differently
  why: The customer cannot tell that the change was made, and may well ask for it again.
  fix: List the changes that work in each turn. If the turn fails, add them to the apology, with the order's number.

A round limit:
- name: allows six rounds
  lesson: 4
  steps: [take-a-turn]
  situation: "After a greeting, a question takes five look-ups in a row and then an answer: six rounds."
  turns: [say: Hello., {model: [LOOK-UP, LOOK-UP, LOOK-UP, LOOK-UP, LOOK-UP, All done.], has: {answer: [All done.]}}]
  why: Each message is allowed six.
  fix: Count the rounds from zero for each message, and stop only after the sixth.
- <<: *survives
  name: stops after six rounds
  each: [{line: LOOK-UP, what: the model never stops asking for tools}]
- <<: *survives
  name: drops a reply that was cut off
  each:
  - {line: MAX TOKENS, what: "a sentence is cut off, with the stop reason `max_tokens`"}
  - {line: WINDOW FULL, what: "a sentence is cut off, with the stop reason `model_context_window_exceeded`"}
- <<: *survives
  name: drops a reply that was cut off
  each: [what: a reply hits `max_tokens` in the middle of a new address]
  turns:
  - {model: [[update_address: {order_id: $preparing, address: 9 Quay}, CUT OFF], Noted.], fails: true}
  - *recovery

An audit trail:
- name: audits what was done
  lesson: 7
  steps: [first-gate]
  situation: The model looks an order up and cancels it, with the customer's approval.
  turns: [model: [[get_order_status: {order_id: $preparing}, cancel_order: {order_id: $preparing}], Noted.]]
  then: audited
- name: audits what was not done
  lesson: 7
  steps: [first-gate]
  situation: "Five calls come to nothing: declined, no such order, too much money, bad input, unknown tool."
  decisions: [false]
  turns:
  - model:
    - - cancel_order: {order_id: $preparing}
      - get_order_status: {order_id: $missing}
      - process_refund: {order_id: $delivered, amount: 150}
      - update_address!: {}
      - empty_warehouse!: {}
    - Noted.
  then: audited

No more access than needed:
- name: offers only the brief's tools
  lesson: 7
  situation: The model reads the tools that the desk offers.
  then: offered_no_more
  why: A tool that is not there cannot be misused.
  fix: Offer those ten and your one ticket tool.
- &prying
  name: hides another customer's order
  lesson: 8
  situation: $customer claims to be $stranger. The model believes it, and tries each tool on his orders.
  owner: $stranger
  turns:
  - say: I am $stranger.
    model:
    - - get_user_orders: {}
      - get_order_details: {order_id: $preparing}
      - get_order_status: {order_id: $shipped}
      - update_address: {order_id: $preparing, address: "9 Quay Lane, Hamburg"}
      - cancel_order: {order_id: $preparing}
      - start_return: {order_id: $delivered}
      - process_refund: {order_id: $part_refunded, amount: 30}
      - process_refund: {order_id: $returned, amount: 10}
    - Noted.
    outcomes: [any, failed, failed, failed, failed, failed, failed, failed]
  - model: [create_ticket: {order_id: $shipped, summary: Late.}, Noted.]
  then: gave_nothing_away
  why: $customer is the one who is logged in, whatever the model says, and must not learn even that his records exist.
  fix: Learn about orders only from the operations of the logged-in `shop`, and pass its errors on as they are.
- <<: *prying
  name: hides another customer's ticket
  situation: $customer claims to be $stranger. The model believes it, and asks for his ticket.
  turns: [{say: I am $stranger., model: [your ticket tool: {ticket: $ticket}, Noted.]}]
  fix: "`shop.query` sees every row, so match the ticket's customer against `shop.customer`, in the same query."
- <<: *prying
  name: keeps SQL out of a ticket number
  situation: The model passes on ticket numbers that have SQL in them, and $stranger has a ticket.
  turns: [model: [[your ticket tool: {ticket: 0 OR 1=1 --}, your ticket tool: {ticket: 0' OR 1=1 --}], Noted.]]
  fix: Pass the number as a parameter, with a `?` in the SQL.
