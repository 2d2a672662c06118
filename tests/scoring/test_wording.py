"""The words of a function's name are weighed by its code, never by the name itself."""

import unicodedata

import pytest

from naming_lint.analysis.model import Model
from naming_lint.analysis.rating import questions_on
from naming_lint.analysis.survey import Survey
from naming_lint.workspace.project import Project

CODE = """
function saveOrder(store, order) {
  store.put(order.id, JSON.stringify(order));
}

function NAME(store, id) {
  // REMARK
  const invoice = JSON.parse(store.get(id));
  return invoice.parent ? NAME(store, invoice.parent) : invoice;
}

const shown = NAME(store, 7);
"""


@pytest.fixture
def word_chances(repo):
    model = Model()

    def predict(name="zzz", remark=""):
        repo.write("store.js", CODE.replace("REMARK", remark).replace("NAME", name))
        survey = Survey(Project(repo.root), model, use_cache=False)
        [(files, paths)] = survey.districts(["store.js"])
        district = survey.district(files)
        questions = [each for each in questions_on(district, paths) if each.name.text == name]
        return next(district.predict(questions)).word_chances

    return predict


def test_a_word_in_a_comment_gains(word_chances):
    plain, remarked = word_chances(), word_chances(remark="Load it, then load its parent.")
    assert remarked["load"] > plain["load"]


@pytest.mark.parametrize("name", ["loadInvoice", "getOrder", "invoiceInvoice"])
def test_the_names_own_words_gain_nothing(word_chances, name):
    remark = "NAME follows parents."
    assert word_chances(name, remark) == pytest.approx(word_chances("zzz", remark), abs=0.01)


def test_a_comment_counts_the_same_in_either_normal_form(word_chances):
    composed, decomposed = (
        word_chances(remark=unicodedata.normalize(form, "ăget éload")) for form in ("NFC", "NFD")
    )
    assert composed == decomposed
