"""The master and the four apprentices: on the map, in battle and in portrait."""

from assets.art.pixels import save_sheet
from assets.art.sheets.pair import battle, portraits, walking
from assets.art.sheets.pair.people import PEOPLE


def build() -> None:
    pictures = {}
    for module in (battle, portraits, walking):
        for person in PEOPLE:
            for key, picture in module.pictures(person).items():
                looks = (
                    [person.id]
                    if person.id == "master"
                    else [person.id, f"apprentice{int(person.id[-1]) + 4}"]
                )
                for look in looks:
                    for age in ("", "_grown", "_grey", "_frail"):
                        if not (age and key.count("/") == 3 and key.startswith("portrait")):
                            pictures[key.replace(person.id, look + age)] = picture
    save_sheet("pair", pictures, width=320)
