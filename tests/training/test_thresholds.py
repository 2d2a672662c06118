"""A rule is on in a language only where its labels allow that."""

from naming_lint.training.thresholds import Judged, choose_defaults


def claims(language, confidence, worthwhile, others):
    outcomes = [True] * worthwhile + [False] * others
    return [Judged(language, "vague", confidence, outcome) for outcome in outcomes]


def test_each_language_is_held_to_the_bar():
    languages = choose_defaults(
        claims("python", 0.8, 400, 0)
        + claims("python", 0.77, 10, 200)
        + claims("java", 0.8, 2, 8)
        + claims("java", 0.9, 6, 1)
        + claims("go", 0.9, 3, 9)
        + claims("pharo", 0.8, 27, 3)
        + claims("javascript", 0.8, 18, 2)
        + claims("typescript", 0.3, 1, 5)
    )
    chosen = {
        language: (entry["default_rules"], entry["thresholds"]["vague"])
        for language, entry in languages.items()
    }
    assert chosen == {
        "python": (["vague"], 0.78),
        "java": (["vague"], 0.95),
        "go": ([], 0.9),
        "pharo": (["vague"], 0.78),
        "javascript": (["vague"], 0.9),
        "typescript": (["vague"], 0.9),
    }


def test_a_rule_that_misses_the_bar_everywhere_is_off():
    assert choose_defaults(claims("python", 0.9, 60, 40))["python"]["default_rules"] == []


def test_many_claims_on_one_name_cannot_switch_a_rule_on():
    repeated = [each._replace(weight=0.01) for each in claims("python", 0.9, 300, 0)]
    languages = choose_defaults(repeated + claims("python", 0.9, 20, 20))
    assert languages["python"]["default_rules"] == []


def test_a_good_average_does_not_carry_doubtful_claims():
    judged = claims("python", 0.9, 400, 0) + claims("python", 0.65, 3, 3)
    assert choose_defaults(judged)["python"]["validation"]["vague"]["shown"] == 400
