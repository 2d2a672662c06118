"""A small module with some bad names in it, and many good ones."""

import json

import requests

API_URL = "https://example.com/api"


def fetch_invoices(customer_id, token):
    headers = {"Authorization": f"Bearer {token}"}
    tmp2 = requests.get(f"{API_URL}/customers/{customer_id}/invoices", headers=headers, timeout=10)
    tmp2.raise_for_status()
    if tmp2.status_code == 204:
        return []
    return tmp2.json()["invoices"]


def do_stuff(config_path):
    with open(config_path) as config_file:
        config = json.load(config_file)
    config.setdefault("currency", "EUR")
    return config


def describe(invoices):
    amounts = [invoice["amount"] for invoice in invoices]
    max_amount = max(amounts)
    avarage_amount = sum(amounts) / len(amounts)
    return f"The largest invoice is {max_amount}, and the average is {avarage_amount}"
