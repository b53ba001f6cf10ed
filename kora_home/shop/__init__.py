"""Kora Home, a small online shop in SQLite: its data and its business operations."""

from kora_home.shop.database import clean_id
from kora_home.shop.errors import NotFound, ShopError
from kora_home.shop.operations import Shop

__all__ = ["NotFound", "Shop", "ShopError", "clean_id"]
