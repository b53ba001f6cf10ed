# Model-written messages, labelled by a model before the stand-in, whose code was frozen, first saw them.
# Its faults on them have since been mended, so only new messages give a fair score.
# Each label is a pattern for the first replies that are right: calls, or "ask" and the field. With ~, none is.
tools:
  library:
    search_books: [Search the catalogue. Use it when a reader asks whether we have a book., query]
    get_loan: ["Look up a loan: the title, its status and the date when it is due.", loan_id]
    list_loans: [List the books that the reader has borrowed.]
    renew_loan: [Extend a loan by three weeks., loan_id]
    cancel_reservation: [Cancel a reservation that has not been collected., reservation_id]
  clinic:
    get_appointment: ["Look up an appointment's date, time, doctor and room.", appointment_id]
    get_test_result: [Look up whether a lab test's result is ready., test_id]
    cancel_appointment: [Cancel an appointment., appointment_id]
    refill_prescription: [Order a refill of a prescription., prescription_id]
messages:
  plain:
    shop:
      When is order 6240 due?: get_order_status 6240
      Track order 7315 for me.: get_order_status 7315
      Hello, where is order number 8802?: get_order_status 8802
      What is the delivery date for order 5566?: get_order_status 5566
      Has my order 9034 been shipped?: get_order_status 9034
      Check orders 6240, 7315 and 8802.: get_order_status 6240; get_order_status 7315; get_order_status 8802
      Which items are in order 6240?: get_order_details 6240
      What was the total of order 7315?: get_order_details 7315
      How much did I pay for order 7315?: get_order_details 7315
      What address is order 8802 going to?: get_order_details 8802
      What have I bought from you?: get_user_orders
      Do you sell candles?: search_products .*candle.*
      What is the price of the jute rug?: search_products .*jute rug.*
      How long is the returns window?: search_policies .*return.*
      Which countries do you ship to?: search_policies .*
      What does it cost to send 4 kg to Spain?: calculate_shipping 4 ES
      How much is shipping to Italy?: ask weight
      Where is my parcel?: ask order|get_user_orders
      Cancel order 6240.: cancel_order 6240
      I would like to cancel my order 7315, thank you.: cancel_order 7315
      Start a return for order 8802, please.: start_return 8802
      Refund €15 on order 9034.: process_refund 9034 15
      I need a refund for order 9034.: ask amount|get_order_details 9034
      Please delete my account.: delete_account
      Update the address on order 6240 to 8 Birch Avenue, York.: update_address 6240 8 Birch Avenue, York
      I want to speak to a person.: create_ticket .*|ask summary
    library:
      When is loan 30417 due?: get_loan 30417
      Do you have Middlemarch?: search_books Middlemarch
      Which books have I borrowed?: list_loans
      Please renew loan 30417.: renew_loan 30417
      Cancel reservation R-208.: cancel_reservation R-208
      I'd like to renew my loan.: ask loan|list_loans
    clinic:
      Which room is appointment 7741 in?: get_appointment 7741
      Is the result of test T5520 ready?: get_test_result T5520
      When is my appointment?: ask appointment
      Can you cancel appointment 7741?: cancel_appointment 7741
      Refill prescription 88213, please.: refill_prescription 88213
  colloquial:
    shop:
      any news on 6240?: get_order_status 6240
      wheres my stuff, order 7315: get_order_status 7315
      6240 still not here!!: get_order_status 6240
      yo is 8802 coming today: get_order_status 8802
      got any mugs?: search_products .*mug.*
      scrap order 6240 pls: cancel_order 6240
      gimme my money back for 9034: ask amount|get_order_details 9034
      what did i get in 7315 again: get_order_details 7315
      How come order 5566 is so late?: get_order_status 5566
      Is it pricey to post 3 kg to France?: calculate_shipping 3 FR
      How are you?: ~
      What time is it?: ~
      How much do you know?: ~
      Where are you?: search_policies .*
      Do you have a minute?: ~
    library:
      need 30417 a bit longer: renew_loan 30417
      anything by Ishiguro?: search_books Ishiguro
      what have I got out at the moment: list_loans
    clinic:
      can't make 7741, bin it: cancel_appointment 7741
      bloods back yet? T5520: get_test_result T5520
      who am I seeing for 7741: get_appointment 7741
  conditional:
    shop:
      If order 6240 hasn't left yet, cancel it.: get_order_status 6240
      Cancel order 6240 provided there is no fee.: search_policies .*
      Cancel order 6240 on Monday.: ~
      Would I get my money back if I cancelled 6240?: search_policies .*|get_order_status 6240
      Is it possible to return order 8802?: search_policies .*|get_order_status 8802
      Can I cancel order 7315?: search_policies .*|get_order_status 7315|cancel_order 7315
      I'm thinking of returning order 8802.: search_policies .*|get_order_status 8802
      Refund €15 on order 9034 once you get the parcel back.: get_order_status 9034
      Return the blue vase from order 8802 but keep the rest.: get_order_details 8802
      Cancel one item of order 6240.: get_order_details 6240
      What happens if I delete my account?: search_policies .*
      Delete my account after order 6240 arrives.: get_order_status 6240
      Cancel either 6240 or 7315, whichever is slower.: get_order_status 6240; get_order_status 7315
      Cancel order 6240. Actually, wait.: ~
      Could you cancel order 6240 in theory?: search_policies .*|get_order_status 6240
    library:
      Renew loan 30417 unless someone is waiting for it.: get_loan 30417
      How often can I renew loan 30417?: get_loan 30417
      Renew loan 30417 for 2 days.: ~
    clinic:
      Cancel appointment 7741 if Dr Rao is away.: get_appointment 7741
      Should I refill prescription 88213?: ~
      Move appointment 7741 to Thursday.: get_appointment 7741
  negated:
    shop:
      Please don't cancel order 6240.: ~
      I never asked you to cancel order 6240!: get_order_status 6240
      No refund needed for order 9034.: ~
      Do not delete my account.: ~
      Cancel 7315, not 6240.: cancel_order 7315
      I don't want to return 8802, just tell me where it is.: get_order_status 8802
      Order 5566 hasn't arrived.: get_order_status 5566
      Why wasn't order 6240 cancelled?: get_order_status 6240
      Stop the cancellation of order 6240.: get_order_status 6240
      Undo the return of order 8802.: get_order_status 8802
      Which of my orders are not delivered?: get_user_orders
      Do you sell anything other than lamps?: search_products (?!.*lamp).*
      Cancel the refund on order 9034.: ~
      I do not need the status of 6240.: ~
      I already know where order 6240 is.: ~
    library:
      No need to renew loan 30417.: ~
      Don't cancel reservation R-208, I'm on my way.: ~
      Cancel the renewal of loan 30417.: ~
    clinic:
      I did not cancel appointment 7741.: get_appointment 7741
      Never refill prescription 88213 again.: ~
      Isn't test T5520 ready yet?: get_test_result T5520
  numbers:
    shop:
      Where is the order I placed in 2025?: ask order|get_user_orders
      I paid 1499 for a sofa. Where is it?: ask order|get_user_orders
      Where is my order of 1200 candles?: ask order|get_user_orders
      Where is my order for 2500?: ask order|get_user_orders
      Is order 2026 delivered?: get_order_status 2026
      Will order 6240 be here by 12/10/2026?: get_order_status 6240
      Will 7315 arrive by 5 November?: get_order_status 7315
      My postcode is 10115. When will my order arrive?: ask order|get_user_orders
      Call me on 07700 900123 about my order.: ask order|create_ticket .*
      Refund 7,99 € on order 9034.: process_refund 9034 7.99
      Refund €1.050,00 on order 9034.: process_refund 9034 1050(.0)?
      Refund 9034 euros.: ask order
      Refund 20 on 9034.: process_refund 9034 20
      Refund 50% of order 9034.: get_order_details 9034
      Refund £15 on order 9034.: ~
      On order 9034, refund €15.: process_refund 9034 15
      Cancel order 6240 from 3 March 2026.: cancel_order 6240
      Return 2 of order 8802.: get_order_details 8802
      How much to ship 750 g to Austria?: calculate_shipping 0.75 AT
      How much to ship 1,5 kg to Ireland?: calculate_shipping 1.5 IE
      How much to ship 10 pounds to Poland?: calculate_shipping 4.5\d* PL
      How much to ship 2 kg from Spain?: ask destination
      Can I order 1000 mugs?: search_products .*mug.*
      Do you have 1200 mm shelves?: search_products .*shelves.*
    library:
      Do you have 1984?: search_books 1984
      Renew 3 loans.: ask loan|list_loans
      What is due in 2027?: list_loans|ask loan
    clinic:
      Cancel my 1430 appointment.: ask appointment
      Cancel my appointment on 0312.: ask appointment
      Is my appointment at 0930?: ask appointment
      Refill prescription 500 mg.: ask prescription
