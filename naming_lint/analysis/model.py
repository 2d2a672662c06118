"""The parts of a bundle, each loaded when first needed."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from naming_lint.rules.calibration import Calibration
from naming_lint.scoring.bundle import LEXICON, Bundle

if TYPE_CHECKING:
    from naming_lint.encoding.lexicon import Lexicon
    from naming_lint.scoring.predictor import Predictor


class Model:
    def __init__(self, folder: Path | None = None) -> None:
        self.bundle = Bundle(folder)
        if folder:
            self.bundle.verify()

    @cached_property
    def calibration(self) -> Calibration:
        return Calibration.of(self.bundle)

    @cached_property
    def lexicon(self) -> Lexicon:
        from naming_lint.encoding.lexicon import Lexicon

        return Lexicon(self.bundle.read_json(LEXICON))

    @cached_property
    def predictor(self) -> Predictor:
        from naming_lint.scoring.predictor import Predictor

        return Predictor(self.bundle)
