"""Closing an account for good."""

from django.db import transaction

from accounts import erasing, families
from accounts.models import User


@transaction.atomic
def close_account(user: User) -> None:
    erasing.doom(user, is_active=False)
    families.leave_all(user)
