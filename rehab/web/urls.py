from rehab.web import accounts, home, jobs, patients, progress, review, uploads

urlpatterns = [
    *accounts.urlpatterns,
    *home.urlpatterns,
    *patients.urlpatterns,
    *progress.urlpatterns,
    *uploads.urlpatterns,
    *jobs.urlpatterns,
    *review.urlpatterns,
]
