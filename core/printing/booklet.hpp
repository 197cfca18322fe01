#pragma once

#include "core/scene/scene.hpp"

namespace gridplay::core {

/// In points.
inline constexpr Point a4_paper{595.3F, 841.9F};
inline constexpr Point letter_paper{612, 792};

struct Booklet {
    struct Entry {
        State board;
        std::string remark{}; ///< Where it came from, such as its seed.
    };

    std::vector<Entry> entries{};
    int per_page = 6;
    Point paper = a4_paper;
    bool with_solutions = false;
};

/// The boards, and then any solutions on pages of their own. Throws `Stopped` if the job is cancelled.
std::vector<Scene> lay_out_pages(const Puzzle& puzzle, const Booklet& booklet, const OptionValues& options,
                                 Job& job);

} // namespace gridplay::core
