"""Long work written as a generator, so that it can be done between frames or all at once."""

from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

Result = TypeVar("Result")
Steps = Generator[None, None, Result]


class Task(Generic[Result]):
    """Each step is done once, whoever asks for it."""

    _result: Result

    def __init__(self, steps: Steps[Result]) -> None:
        self._steps = self._keeping_result(steps)

    def steps(self) -> Iterator[None]:
        """Those that are left. Unlike the task's own generator, this one may be dropped half way."""
        return (step for step in self._steps)

    def result(self) -> Result:
        for _ in self._steps:
            pass
        return self._result

    def _keeping_result(self, steps: Steps[Result]) -> Iterator[None]:
        self._result = yield from steps
