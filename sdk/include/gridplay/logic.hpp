#pragma once

// The logic kit: a puzzle states its rules once, and gets its win check, solver, deals, hints and controls.
#include <gridplay/export/export.hpp>
#include <gridplay/logic/dealing/random_shapes.hpp>
#include <gridplay/logic/layers/answer_kinds.hpp>
#include <gridplay/logic/layers/clue_kinds.hpp>
#include <gridplay/logic/model/shapes.hpp>
#include <gridplay/logic/puzzle/puzzle.hpp>
#include <gridplay/logic/puzzle/steps.hpp>
#include <gridplay/logic/puzzle/text.hpp>

#include <map>
#include <numeric>
#include <set>
