"""The home page: a worklist."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Count, Window
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from rehab.clinics import access
from rehab.intake.worklist import Pile, in_full, pile_of
from rehab.patients.models import Patient
from rehab.recordings.models import Session
from rehab.reports.flags import flagged
from rehab.reports.models import ProgressReport
from rehab.web.uploads import partial_uploads

AT_A_GLANCE = 8
PAGE_SIZE = 50
MAX_ROWS = 10**9


@dataclass(frozen=True)
class Shown:
    pile: Pile
    count: int
    sessions: list[Session]


def home(request: HttpRequest) -> HttpResponse:
    context = {
        "piles": {shown.pile.value: shown for shown in _shown(request, list(Pile), slice(AT_A_GLANCE))},
        "uploads": partial_uploads(request),
        "has_patients": access.visible(request, Patient).exists(),
    }
    return render(request, "worklist/page.html", context)


def worklist(request: HttpRequest) -> HttpResponse:
    """The whole of one pile."""
    if (name := request.GET.get("pile", Pile.TO_REVIEW)) not in Pile.values:
        raise Http404
    number = Paginator(range(MAX_ROWS), PAGE_SIZE).get_page(request.GET.get("page")).number
    [shown] = _shown(request, [Pile(name)], slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE))
    page = Paginator(range(shown.count), PAGE_SIZE).get_page(number)
    return render(request, "worklist/pile.html", {"shown": shown, "page": page})


def flagged_reports(request: HttpRequest) -> HttpResponse:
    """A fragment. It compares every signed report with its sessions, and the home page does not wait for that."""
    reports = flagged(access.visible(request, ProgressReport)).select_related("patient").defer("frozen")
    return render(request, "worklist/flagged.html", {"flagged": reports[:AT_A_GLANCE]})


def _shown(request: HttpRequest, piles: list[Pile], rows: slice) -> list[Shown]:
    """Newest first. One pass over a pile both counts it and picks these rows."""
    counts, pile_by_id = dict.fromkeys(piles, 0), {}
    for pile in piles:
        sessions = pile_of(access.visible(request, Session), pile).reverse()
        for pk, total in sessions.annotate(total=Window(Count("pk"))).values_list("pk", "total")[rows]:
            counts[pile], pile_by_id[pk] = total, pile
    found = in_full(list(pile_by_id))
    return [Shown(pile, counts[pile], [each for each in found if pile_by_id[each.pk] == pile]) for pile in piles]


urlpatterns = [
    path("", home, name="home"),
    path("worklist/", worklist, name="worklist"),
    path("worklist/flagged/", flagged_reports, name="flagged-reports"),
]
