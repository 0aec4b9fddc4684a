"""Puts a run into a phase without the walk there."""

from integer_spell.rules.state.phases import PitchCamp, StartBattle


def start_battle(game, touched, initiative):
    game.change_phase(StartBattle(touched, initiative))


def pitch_camp(game):
    game.change_phase(PitchCamp())
