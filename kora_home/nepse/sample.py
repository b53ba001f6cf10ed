"""Sample data, made up for the course. None of it is a market price, a real exchange rate or a real account."""

# What one Nepali rupee buys.
RATES = {"NPR": 1, "AUD": 0.0113, "EUR": 0.0069, "GBP": 0.0059, "INR": 0.625, "JPY": 1.12, "USD": 0.0075}

# Rupees for one share.
PRICES = {"NABIL": 1245.5, "NICA": 850.0, "NHPC": 380.2}

# Each user's shares, by symbol.
HOLDINGS = {"user_001": {"NABIL": 20, "NHPC": 100}, "user_002": {"NICA": 50}}
