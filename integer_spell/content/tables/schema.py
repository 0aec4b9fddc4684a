"""What tables exist and what their columns are, read from the annotations of `Content`."""

from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from integer_spell.content.tables.cells import CellReader, column_reader
from integer_spell.rules.tables.content import Content

Group = TypeVar("Group", bound=Struct)
# "by_id" and "listed" tables hold a struct in each row. A "values" table holds one field in each.
Shape = Literal["by_id", "listed", "values"]
Key = tuple[object, ...]
_KEYS = {"laws": ("law", "effect"), "affinities": ("first", "second")}


class Column(NamedTuple):
    read: CellReader
    required: bool


class Schema(NamedTuple):
    name: str
    row_type: type[Struct]
    shape: Shape

    @property
    def key(self) -> tuple[str, ...]:
        """The columns that tell its rows apart."""
        return () if self.shape == "values" else _KEYS.get(self.name, ("id",))

    def key_of(self, row: Struct) -> Key:
        return tuple(getattr(row, column) for column in self.key)


@cache
def schemas(group: type[Struct] = Content) -> dict[str, Schema]:
    """The tables in a struct, and in the groups of tables that it holds."""
    found: dict[str, Schema] = {}
    for field in structs.fields(group):
        if _is_struct(field.type):
            found |= schemas(field.type) or {field.name: Schema(field.name, field.type, "values")}
        elif row_type := next(filter(_is_struct, get_args(field.type)), None):
            shape: Shape = "listed" if get_origin(field.type) is tuple else "by_id"
            found[field.name] = Schema(field.name, row_type, shape)
    return found


def assemble(group: type[Group], values: dict[str, Any]) -> Group:
    """Build a struct of tables from the value of each."""
    return group(
        **{
            field.name: values[field.name] if field.name in values else assemble(field.type, values)
            for field in structs.fields(group)
        }
    )


@cache
def columns_of(row_type: type[Struct]) -> dict[str, Column]:
    return {
        field.name: Column(column_reader(field.type, field.name), field.required)
        for field in structs.fields(row_type)
    }


def _is_struct(annotation: Any) -> bool:
    return get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, Struct)
