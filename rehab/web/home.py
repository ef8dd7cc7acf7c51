"""The home page: a worklist."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from rehab.analysis.progress import with_status
from rehab.clinics import access
from rehab.intake.worklist import Pile, pile_of
from rehab.patients.models import Patient
from rehab.recordings.models import Session
from rehab.reports.flags import flagged
from rehab.reports.models import ProgressReport
from rehab.web.uploads import partial_uploads

AT_A_GLANCE = 8
PAGE_SIZE = 50


@dataclass(frozen=True)
class Shown:
    pile: Pile
    count: int
    sessions: list[Session]


def home(request: HttpRequest) -> HttpResponse:
    piles = {}
    for pile in Pile:
        page = _paginator(request, pile, AT_A_GLANCE).page(1)
        piles[pile.value] = Shown(pile, page.paginator.count, _in_full(page))
    context = {
        "piles": piles,
        "uploads": partial_uploads(request),
        "flagged": flagged(access.visible(request, ProgressReport)).select_related("patient")[:AT_A_GLANCE],
        "has_patients": access.visible(request, Patient).exists(),
    }
    return render(request, "worklist/page.html", context)


def worklist(request: HttpRequest) -> HttpResponse:
    """The whole of one pile."""
    if (name := request.GET.get("pile", Pile.TO_REVIEW)) not in Pile.values:
        raise Http404
    page = _paginator(request, Pile(name), PAGE_SIZE).get_page(request.GET.get("page"))
    shown = Shown(Pile(name), page.paginator.count, _in_full(page))
    return render(request, "worklist/pile.html", {"shown": shown, "page": page})


def _paginator(request: HttpRequest, pile: Pile, size: int) -> Paginator[Session]:
    return Paginator(pile_of(access.visible(request, Session), pile).reverse().only("pk"), size)


def _in_full(sessions: Iterable[Session]) -> list[Session]:
    """A status takes subqueries, so it is worked out only for the rows on show."""
    chosen = Session.objects.filter(pk__in=[session.pk for session in sessions])
    return list(with_status(chosen).select_related("patient").prefetch_related("recordings__files").reverse())


urlpatterns = [path("", home, name="home"), path("worklist/", worklist, name="worklist")]
