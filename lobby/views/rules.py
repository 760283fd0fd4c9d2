"""How to play."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import catalog
from lobby.screens.gathering import house_rules


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    boxes = [each.box for each in catalog.GAMES.values()]
    return render(request, "rules/index.html", {"boxes": boxes})


@require_safe
def game(request: HttpRequest, key: str) -> HttpResponse:
    if key not in catalog.GAMES:
        raise Http404
    chosen = catalog.GAMES[key]
    box = chosen.box
    # The pages quote their figures from a game that is set up as usual.
    context = {"box": box, "rules": house_rules(box, {}), "start": chosen.start(box.players[0], {})}
    return render(request, f"rules/{key}.html", context)
