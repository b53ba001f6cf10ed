# The scenes are model-written: the open model cannot write Nepali, or plan one call from another's result.
otherwise: open model
scenes:
  - when: मेरो पोर्टफोलियोको कुल मूल्य कति छ?
    replies:
      - &holdings
        calls:
          - {name: get_holdings, input: {user_id: user_001}}
      - calls:
          - {name: get_nepse_price, input: {symbol: NABIL}}
          - {name: get_nepse_price, input: {symbol: NHPC}}
      - text: >-
          तपाईंको पोर्टफोलियोको कुल मूल्य रु. ६२,९३० छ। NABIL का २० कित्ताको मूल्य रु. २४,९१० र
          NHPC का १०० कित्ताको मूल्य रु. ३८,०२० हुन्छ। यी नमुना मूल्य हुन्।
        derived: ["20 * 1245.5", "100 * 380.2", "24910 + 38020"]
  - when: What are my Nabil shares worth?
    replies:
      - *holdings
      - calls:
          - {name: get_nepse_price, input: {symbol: NABIL}}
      - text: Your 20 NABIL shares are worth NPR 24,910, at a sample price of NPR 1,245.50 each.
        derived: ["20 * 1245.5"]
