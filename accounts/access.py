"""Fetching for this user. What is not theirs is a 404, so that nobody learns it exists."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404

from accounts.models import Family, User


class SignedInRequest(HttpRequest):
    """What a view gets from `login_required`."""

    user: User


def my_family(user: User, pk: int) -> Family:
    return get_object_or_404(Family.objects.of(user), pk=pk)


def organised_family(user: User, pk: int) -> Family:
    family = my_family(user, pk)
    if not family.is_organised_by(user):
        raise PermissionDenied("Only an organiser of the family can do that.")
    return family


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to. `request.POST or None` would leave an empty POST unanswered."""
    return request.POST if request.method == "POST" else None
