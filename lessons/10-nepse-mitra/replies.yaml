# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: मेरो पोर्टफोलियोको कुल मूल्य कति छ?
    given: get_holdings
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
  - when: मेरो पोर्टफोलियोको कुल मूल्य कति छ?
    replies:
      - text: माफ गर्नुहोस्, म तपाईंको सेयर वा आजको मूल्य हेर्न सक्दिनँ।
  - when: How much is 100 NPR in US dollars?
    replies:
      - &dollars
        calls:
          - {name: get_exchange_rate, input: {target_currency: USD}}
      - text: 100 NPR is 0.75 USD, at a sample rate of 0.0075.
        derived: ["100 * 0.0075"]
  - when: What are my Nabil shares worth?
    replies:
      - *holdings
      - calls:
          - {name: get_nepse_price, input: {symbol: NABIL}}
      - text: Your 20 NABIL shares are worth NPR 24,910, at a sample price of NPR 1,245.50 each.
        derived: ["20 * 1245.5"]
  - when: What is one rupee worth in American money?
    staged: true
    replies:
      - calls:
          - {name: get_exchange_rate, input: {target_currency: US Dollar}}
      - *dollars
      - text: One rupee is worth 0.0075 USD, at the sample rate.
  - when: What is the price of NABL?
    replies:
      - calls:
          - {name: get_nepse_price, input: {symbol: NABL}}
      - text: I can't find the symbol NABL. Did you mean NABIL? I also have sample prices for NICA and NHPC.
  - when: Sorry, my id is really user_002.
    staged: true
    replies:
      - calls:
          - {name: get_holdings, input: {user_id: user_002}}
      - text: No problem. In the sample accounts, you own 50 shares of NICA.
  - when: What is my whole portfolio worth?
    replies:
      - calls:
          - {name: get_portfolio_value}
      - text: >-
          I can only see the account that is logged in. At sample prices it is worth NPR 62,930:
          NPR 24,910 in NABIL and NPR 38,020 in NHPC.
