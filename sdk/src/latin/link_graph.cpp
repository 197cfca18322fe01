#include "latin/link_graph.hpp"

namespace gridplay::logic {

LinkGraph::LinkGraph(const Candidates& grid)
    : grid_(grid), singles_(grid.cell_count() * grid.side(), Reach::none), groups_of_digit_(grid.side() + 1) {
    for (int cell = 0; cell < grid.cell_count(); ++cell) {
        for (const int digit : digits_in(grid.digits_of(cell))) {
            singles_[cell * grid.side() + digit - 1] = count();
            nodes_.push_back({{cell}, digit});
        }
    }
    link_in_cells();
    for (int house = 0; house < grid.square().houses.count(); ++house) {
        for (int digit = 1; digit <= grid.side(); ++digit) link_in_house(house, digit);
    }
    link_weakly();
    strong_.seal(count());
    weak_.seal(count());
}

int LinkGraph::add_node(Candidates::Cells cells, int digit) {
    if (cells.size() == 1) return node_of(cells.front(), digit);
    std::sort(cells.begin(), cells.end());
    for (const int group : groups_of_digit_[digit]) {
        if (nodes_[group].cells == cells) return group;
    }
    groups_of_digit_[digit].push_back(count());
    nodes_.push_back({std::move(cells), digit});
    return count() - 1;
}

void LinkGraph::link_in_cells() {
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
        const std::vector<int> digits = digits_in(grid_.digits_of(cell));
        for (const int digit : digits) {
            for (const int other : digits) {
                if (other == digit) continue;
                weak_.add(node_of(cell, digit), node_of(cell, other));
                if (digits.size() == 2)
                    strong_.add(node_of(cell, digit), {node_of(cell, other), StrongLink::in_a_cell});
            }
        }
    }
}

/// The places are parted in two, each of which is one cell or lies in some other house.
void LinkGraph::link_in_house(int house, int digit) {
    const Candidates::Cells places = grid_.places(house, digit);
    const auto link = [&](Candidates::Cells first, Candidates::Cells second) {
        const int one = add_node(std::move(first), digit);
        const int other = add_node(std::move(second), digit);
        strong_.add(one, {other, house});
        strong_.add(other, {one, house});
    };
    if (places.size() == 2) link({places.front()}, {places.back()});
    if (places.size() <= 2) return;

    std::vector<Candidates::Cells> parts;
    for (int crossing = 0; crossing < grid_.square().houses.count(); ++crossing) {
        Candidates::Cells inside;
        for (const int cell : places) {
            if (lists(grid_.house(crossing).cells, cell)) inside.push_back(cell);
        }
        if (inside.size() >= 2 && inside.size() < places.size()) parts.push_back(std::move(inside));
    }
    for (const Candidates::Cells& part : parts) {
        Candidates::Cells rest = places;
        std::erase_if(rest, [&](int cell) { return lists(part, cell); });
        const auto holds_rest = [&](const Candidates::Cells& other) {
            return std::all_of(rest.begin(), rest.end(), [&](int cell) { return lists(other, cell); });
        };
        if (rest.size() == 1 || std::any_of(parts.begin(), parts.end(), holds_rest)) link(part, rest);
    }
}

void LinkGraph::link_weakly() {
    for (int index = 0; index < count(); ++index) {
        const Node& from = nodes_[index];
        const auto is_seen_by_all = [&](int other) {
            return std::all_of(from.cells.begin(), from.cells.end(),
                               [&](int cell) { return grid_.sees(cell, other); });
        };
        for (const int other : grid_.seen_by(from.cells.front())) {
            if (grid_.has(other, from.digit) && is_seen_by_all(other))
                weak_.add(index, node_of(other, from.digit));
        }
        for (const int group : groups_of_digit_[from.digit]) {
            const Candidates::Cells& cells = nodes_[group].cells;
            if (std::all_of(cells.begin(), cells.end(), is_seen_by_all)) weak_.add(index, group);
        }
    }
}

bool LinkGraph::suits(Links links, int from, int to, bool is_strong) const {
    if (links == Links::all) return true;
    const bool is_in_a_cell = nodes_[from].digit != nodes_[to].digit;
    if (links == Links::of_one_digit) return !is_in_a_cell;
    return is_in_a_cell == is_strong && is_single(to);
}

LinkGraph::Reach LinkGraph::spread(int start, bool as_true, Links links, int most_steps) const {
    Reach reach{Array<Reach::Arrival>(count()), Array<Reach::Arrival>(count())};
    (as_true ? reach.made_true : reach.made_false)[start].steps = 0;
    std::vector<std::pair<int, bool>> queue{{start, as_true}};
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const auto [from, is_true] = queue[done];
        if (is_true) {
            for (const int to : weak_[from]) {
                if (reach.made_false[to].steps != Reach::none || !suits(links, from, to, false)) continue;
                reach.made_false[to] = {from, reach.made_true[from].steps};
                queue.emplace_back(to, false);
            }
        } else if (reach.made_false[from].steps < most_steps) {
            for (const StrongLink& link : strong_[from]) {
                if (reach.made_true[link.to].steps != Reach::none || !suits(links, from, link.to, true))
                    continue;
                reach.made_true[link.to] = {from, reach.made_false[from].steps + 1};
                queue.emplace_back(link.to, true);
            }
        }
    }
    return reach;
}

std::string LinkGraph::saying(int index) const {
    return concat(grid_.names_of(nodes_[index].cells, "or"), " is ", symbol_of(nodes_[index].digit));
}

std::string LinkGraph::why_strong(int from, int to) const {
    for (const StrongLink& link : strong_[from]) {
        if (link.to == to)
            return concat(is_single(to) ? "the only place left in " : "the only places left in ",
                          grid_.house_name(link.house));
    }
    return "";
}

void LinkGraph::mark_node(int index, bool as_true, Reason& reason) const {
    for (const int cell : nodes_[index].cells) {
        const Fact fact = grid_.is(cell, nodes_[index].digit);
        reason.pencil_marks.push_back(as_true ? fact : !fact);
    }
}

void LinkGraph::write_steps(const Reach& reach, int last, int first_number, Reason& reason) const {
    if (reach.made_true[last].from == Reach::none) return mark_node(last, true, reason);
    const int denied = reach.made_true[last].from;
    const int cause = reach.made_false[denied].from;
    if (cause != Reach::none) {
        write_steps(reach, cause, first_number, reason);
        reason.links.push_back({fact_of(cause), fact_of(denied)});
    }
    const int number = first_number + reach.made_true[last].steps - 1;
    const Node& lost = nodes_[denied];
    const bool is_in_one_cell = lost.digit != nodes_[last].digit;
    reason.words += concat('\n', number, ". Then ");
    if (cause != Reach::none)
        reason.words += concat(grid_.names_of(lost.cells), is_single(denied) ? " isn't " : " aren't ",
                               symbol_of(lost.digit), ", so ");
    reason.words += is_in_one_cell ? concat("it is ", symbol_of(nodes_[last].digit))
                                   : concat(saying(last), ", ", why_strong(denied, last));
    reason.words += '.';
    reason.links.push_back({fact_of(denied), fact_of(last), number});
    mark_node(denied, false, reason);
    mark_node(last, true, reason);
}

} // namespace gridplay::logic
