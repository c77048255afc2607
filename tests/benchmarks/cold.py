"""Opening each page before the window has had an idle moment to make it ready."""

from tests.benchmarks import campaigns
from tests.benchmarks.clicking import at_the_desk
from tests.benchmarks.figures import median, report

if __name__ == "__main__":
    for size in campaigns.each_in_a_new_process():
        with at_the_desk(size) as gm:
            titles = [spec.title for spec in gm.workspace.sidebar.pages.rows[1:]]
            took = {title: gm.time_opening(title) for title in titles}
        slowest = max(took, key=took.get)
        report(f"Opening a page that is not ready, median, {size}", median(took.values()), 100)
        report(f"Opening a page that is not ready, the slowest ({slowest}), {size}", took[slowest], 100)
