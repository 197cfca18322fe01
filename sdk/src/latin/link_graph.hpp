#pragma once

#include "latin/candidates.hpp"

namespace gridplay::logic {

/// What a candidate's being true or false says of others. A node is a candidate, or a group of them: a
/// digit's places where two houses meet, which is true if one of them is.
class LinkGraph {
public:
    struct Node {
        Candidates::Cells cells;
        int digit;
    };

    /// One end or the other is true.
    struct StrongLink {
        static constexpr int in_a_cell = -1;

        int to;
        int house;
    };

    enum class Links : std::uint8_t { of_one_digit, of_two_candidate_cells, all };

    /// How a search first made each node true, and false.
    struct Reach {
        static constexpr int none = -1;

        struct Arrival {
            int from = none;
            int steps = none; ///< How many strong links it has taken.
        };

        Array<Arrival> made_true;
        Array<Arrival> made_false;
    };

    explicit LinkGraph(const Candidates& grid);

    int count() const { return nodes_.count(); }
    const Node& node(int index) const { return nodes_[index]; }
    bool is_single(int index) const { return nodes_[index].cells.size() == 1; }
    int node_of(int cell, int digit) const { return singles_[cell * grid_.side() + digit - 1]; }
    /// That of its first cell.
    Fact fact_of(int index) const { return grid_.is(nodes_[index].cells.front(), nodes_[index].digit); }
    /// Those that can't be true together with it.
    std::span<const int> weak_links(int index) const { return weak_[index]; }
    bool has_strong_link(int index) const { return !strong_[index].empty(); }

    /// Follows the links from the node's being true or false, nearest first.
    Reach spread(int start, bool as_true, Links links, int most_steps) const;

    /// "r2c3 is 5"
    std::string saying(int index) const;
    /// Adds a line of words, and the marks, for each step by which the search made that node true.
    void write_steps(const Reach& reach, int last, int first_number, Reason& reason) const;

private:
    int add_node(Candidates::Cells cells, int digit);
    void link_in_cells();
    void link_in_house(int house, int digit);
    void link_weakly();
    bool suits(Links links, int from, int to, bool is_strong) const;
    std::string why_strong(int from, int to) const;
    void mark_node(int index, bool as_true, Reason& reason) const;

    const Candidates& grid_;
    Array<Node> nodes_;
    Array<int> singles_;
    Array<std::vector<int>> groups_of_digit_;
    Lists<StrongLink> strong_;
    Lists<int> weak_;
};

} // namespace gridplay::logic
