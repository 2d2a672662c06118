"""One line for each finding, as editors and `grep` expect."""

from naming_lint.findings import Report
from naming_lint.reports.common import one_line, print_summary_aside


def write(report: Report) -> None:
    for finding in report.findings:
        print(one_line(finding))
    print_summary_aside(report)
