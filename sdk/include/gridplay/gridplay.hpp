#pragma once

// The whole authoring layer, but for the logic kit.
#include <gridplay/board_settings.hpp>
#include <gridplay/dragged_piece.hpp>
#include <gridplay/drawing.hpp>
#include <gridplay/export.hpp>
#include <gridplay/grid.hpp>
#include <gridplay/grid_reader.hpp>
#include <gridplay/numbered_tiles.hpp>
#include <gridplay/permutation.hpp>
#include <gridplay/search.hpp>
