#pragma once

// The logic kit: a puzzle states its rules once, and gets its win check, solver, deals, hints and controls.
#include <gridplay/export/export.hpp>
#include <gridplay/logic/puzzle.hpp>
#include <gridplay/logic/shapes.hpp>
