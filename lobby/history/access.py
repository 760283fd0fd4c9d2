"""Who may see a game: its players and its family."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.views import redirect_to_login
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse

from accounts import devices
from accounts.models import Family, User, Visitor
from lobby.models import Match, Room, Scoresheet


def sheets_of(user: Visitor, device: str = "") -> QuerySet[Scoresheet]:
    """The columns that are this person's: by account, by roster, or as a guest on this device."""
    # Each way is a subquery of its own, so that each can use its index.
    theirs = Q(pk__in=[])
    if isinstance(user, User):
        theirs |= Q(user=user) | Q(player__in=user.players.all())
    if device:
        theirs |= Q(pk__in=Scoresheet.objects.filter(seat__device=device, user=None).values("pk"))
    return Scoresheet.objects.filter(theirs)


def visible_to(user: Visitor, device: str = "") -> QuerySet[Match]:
    played = sheets_of(user, device).values("match")
    return Match.objects.filter(Q(family__in=Family.objects.of(user)) | Q(pk__in=played))


def visible(request: HttpRequest) -> QuerySet[Match]:
    return visible_to(request.user, devices.identify(request.COOKIES))


def is_stranger(request: HttpRequest) -> bool:
    """Neither signed in, nor a guest who has played on this device."""
    return not (request.user.is_authenticated or visible(request).exists())


def turn_away(request: HttpRequest) -> HttpResponse:
    """The same answer whether or not the game exists."""
    if request.user.is_authenticated:
        raise Http404
    return redirect_to_login(request.get_full_path())


def may_correct(user: Visitor, match: Match) -> bool:
    """Typed scores belong to the member who typed them, and to the family's organisers."""
    if not match.on_paper or not user.is_authenticated:
        return False
    if match.typed_by_id != user.pk:
        return Family.objects.organised_by(user).filter(matches=match).exists()
    return match.family_id is None or Family.objects.of(user).filter(matches=match).exists()


def casual_rooms_hosted(request: HttpRequest) -> QuerySet[Room]:
    """The rooms that this signed-in person could still save into a family."""
    if not request.user.is_authenticated:
        return Room.objects.none()
    hosted = Q(host__user=request.user)
    if device := devices.identify(request.COOKIES):
        hosted |= Q(host__device=device, host__user=None)
    return Room.objects.filter(hosted, family=None)


def with_match(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands a view the match that its address names, if the visitor may see it."""

    @wraps(view)
    def guarded(request: HttpRequest, pk: int, **rest: object) -> HttpResponse:
        match = visible(request).select_related("family").filter(pk=pk).first()
        return view(request, match, **rest) if match else turn_away(request)

    return guarded
