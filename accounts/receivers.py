from typing import Any

from axes.utils import reset
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts import families
from accounts.models import User


@receiver(pre_delete, sender=User)
def leave_every_family(instance: User, **_: Any) -> None:
    families.leave_all(instance)


@receiver(post_save, sender=User)
def lift_lockout(instance: User, created: bool, **_: Any) -> None:
    """Whoever needed a new password has probably just run out of guesses."""
    if not created and getattr(instance, "_password", None):  # Django holds it while saving.
        reset(username=instance.key)
