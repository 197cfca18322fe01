#pragma once

// The whole authoring layer, but for the logic kit.
#include <gridplay/drawing/drawing.hpp>
#include <gridplay/drawing/numbered_tiles.hpp>
#include <gridplay/export/export.hpp>
#include <gridplay/input/dragged_piece.hpp>
#include <gridplay/reader/grid_reader.hpp>
#include <gridplay/search/search.hpp>
#include <gridplay/text/board_settings.hpp>
#include <gridplay/values/grid.hpp>
#include <gridplay/values/permutation.hpp>
