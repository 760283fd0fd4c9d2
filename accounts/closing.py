"""Closing an account for good."""

from django.db import transaction

from accounts import erasing, families
from accounts.models import User


@transaction.atomic
def close_account(user: User) -> None:
    """It is doomed before its families, since their rosters say which names to take off games."""
    erasing.doom(user, is_active=False)
    families.leave_all(user)
