#include "puzzle.hpp"

GRIDPLAY_EXPORT(puzzle::Puzzle)
