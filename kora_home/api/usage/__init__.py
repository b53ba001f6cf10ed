"""What a request uses and costs: models, tokens, prices and the prompt cache."""
