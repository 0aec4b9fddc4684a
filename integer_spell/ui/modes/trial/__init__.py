"""`floor play`: a run on one floor, which follows the designer's saves."""
