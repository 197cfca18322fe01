#include "layers/loop_lattice.hpp"
#include "model/line_solver.hpp"
#include "model/shape.hpp"

#include <gridplay/values/grid.hpp>

#include <map>

namespace gridplay::logic {

namespace {

Facts facts_of(const LinkedGraph& graph) {
    Facts facts = graph.points;
    for (const Graph::Link& link : graph.links) facts.push_back(link.fact);
    return facts;
}

CellSet cells_holding(const Rules& rules, int value, std::shared_ptr<const Lists<int>> neighbours = nullptr) {
    const Size size = rules.board().size();
    if (!neighbours) neighbours = std::make_shared<const Lists<int>>(neighbours_in(size));
    return {size, rules.are(all_cells(size), value), std::move(neighbours)};
}

void add_sized_regions(Rules& rules, SizedRegions regions) {
    Facts facts = regions.cells.inside;
    rules.add_shape(std::move(facts), {}, {std::move(regions)});
}

Facts lines_at(const Rules& rules, const Lattice& lattice, Cell point) {
    Facts lines;
    lines.reserve(directions.size());
    for (const Direction way : directions) {
        if (const std::optional<Place> side = lattice.side_from(point, way))
            lines.push_back(rules.line(side->cell, *side->side));
    }
    return lines;
}

Subject dot_at(const Lattice& lattice, Cell point) {
    return {lattice.is_of_corners ? "the marked dot" : "cell {cell}",
            Rect::around(lattice.position_of(point), 0.5F, 0.5F)};
}

} // namespace

int Graph::add_point(Cell cell, Fact fact) {
    cells.push_back(cell);
    points.push_back(fact);
    return count_of(points) - 1;
}

LinkedGraph::LinkedGraph(Graph graph)
    : points(std::move(graph.points)), cells(std::move(graph.cells)), links(std::move(graph.links)) {
    if (cells.size() != points.size())
        throw std::logic_error("a graph needs a cell for each point; use add_point");
    for (int index = 0; index < links.count(); ++index) {
        const Graph::Link& link = links[index];
        if (std::min(link.from, link.to) < 0 || std::max(link.from, link.to) >= points.count() ||
            link.from == link.to)
            throw std::logic_error("a graph has a link that doesn't join two of its points");
        exits.add(link.from, {index, link.to});
        exits.add(link.to, {index, link.from});
    }
    exits.seal(points.count());
}

Graph graph_of(const std::vector<Cell>& cells, const Facts& facts) {
    if (cells.size() != facts.size()) throw std::logic_error("graph_of needs a fact for each cell");
    Cell first = cells.empty() ? Cell{} : cells.front();
    Cell last = first;
    for (const Cell cell : cells) {
        first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
        last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    }
    const auto shifted = [first](Cell cell) {
        return Cell{cell.row - first.row, cell.column - first.column};
    };
    Grid<int> point_at{{shifted(last).column + 1, shifted(last).row + 1}, -1};
    for (int point = 0; const Cell cell : cells) point_at[shifted(cell)] = point++;

    Graph graph{facts, cells};
    for (const Cell cell : point_at.cells()) {
        for (const Direction way : right_and_down) {
            const int next = point_at.get(cell.step(way), -1);
            if (point_at[cell] >= 0 && next >= 0) graph.links.push_back({point_at[cell], next});
        }
    }
    return graph;
}

Rule& connected(Rules& rules, Graph graph, const char* words) {
    Connected shape{LinkedGraph{std::move(graph)}};
    Facts facts = facts_of(shape.graph);
    return rules.add_shape(std::move(facts), {}, {std::move(shape)}).when_needed(words);
}

Rule& no_loops(Rules& rules, Graph graph, const char* words) {
    NoLoops shape{LinkedGraph{std::move(graph)}};
    Facts facts = facts_of(shape.graph);
    return rules.add_shape(std::move(facts), {}, {std::move(shape)})
        .when_needed(words)
        .when_broken("a loop would close");
}

Rule& one_region(Rules& rules, int value, const char* words) {
    const std::vector<Cell> cells = all_cells(rules.board().size());
    return connected(rules, graph_of(cells, rules.are(cells, value)), words)
        .when_broken("the region would be cut in two");
}

void regions_of_size(Rules& rules, int value, int size) {
    add_sized_regions(rules, {cells_holding(rules, value), size, size, false});
}

void regions_of_their_size(Rules& rules) {
    const std::vector<int> sizes = rules.values(rules.board().first_layer(false));
    if (sizes.front() != 1) throw std::logic_error("regions_of_their_size needs a layer of RegionSizes");
    const auto neighbours = std::make_shared<const Lists<int>>(neighbours_in(rules.board().size()));
    int first_unlisted = 1;
    RegionsOfTheirSize all;
    for (const int size : sizes) {
        if (size == first_unlisted) ++first_unlisted;
        const int least = size == unlisted ? first_unlisted : size;
        const int most = size == unlisted ? rules.board().size().area() : size;
        all.each.push_back({cells_holding(rules, size, neighbours), least, most, true});
        add_sized_regions(rules, all.each.back());
    }
    rules.add_shape({}, {}, {std::move(all)});
}

void islands(Rules& rules, int value, std::vector<Island> clues) {
    for (const Island& clue : clues) {
        if (clue.size < 1 && clue.size != unknown)
            throw Error(concat(name_of(clue.cell), ": a region can't have ", clue.size, " cells"));
        rules.at_least(1, {rules.is(clue.cell, value)}, the_number(clue.size, clue.cell))
            .by(techniques::only_way_to_grow)
            .when_needed("{} is part of its own region");
    }
    Islands shape{cells_holding(rules, value), std::move(clues)};
    Facts facts = shape.cells.inside;
    rules.add_shape(std::move(facts), {}, {std::move(shape)});
}

Rule& runs(Rules& rules, Facts line, std::vector<int> lengths, const Subject& subject) {
    if (count_of(line) > longest_line)
        throw std::logic_error(concat("runs takes at most ", longest_line, " facts"));
    std::erase(lengths, 0);
    int needed = -1;
    for (const int length : lengths) {
        if (length < 0) throw std::logic_error("a run's length is negative");
        needed += std::min(length, longest_line + 1) + 1;
    }
    if (needed > count_of(line))
        return rules.at_least(1, {}, subject).when_broken("the runs of {} don't fit in it");
    Facts watched = line;
    return rules.add_shape(std::move(watched), subject, {Runs{std::move(line), std::move(lengths)}})
        .when_broken("the runs of {} wouldn't fit");
}

void one_loop(Rules& rules) {
    const Lattice lattice = loop_lattice(rules.board());
    const Size points = lattice.points();
    const Size faces{points.width - 1, points.height - 1};
    const auto face_at = [faces](Cell face) {
        return faces.contains(face) ? faces.index_of(face) + 1 : SingleLoop::outside;
    };
    Graph graph;
    Array<std::pair<int, int>> faces_beside;
    Facts all;
    for (const Cell point : points.cells()) {
        graph.add_point(point);
        rules.one_of({0, 2}, lines_at(rules, lattice, point), dot_at(lattice, point))
            .obvious()
            .by(techniques::two_at_a_point)
            .when_needed("the line that ends at {} has only one way to go on")
            .when_full("a line into {} would be a dead end")
            .when_broken("the loop would branch or end at {}");
        for (const Direction way : right_and_down) {
            const std::optional<Place> side = lattice.side_from(point, way);
            if (!side) continue;
            const Fact line = rules.line(side->cell, *side->side);
            const Cell other_face = point.step(is_vertical(way) ? Direction::left : Direction::up);
            faces_beside.emplace_back(face_at(point), face_at(other_face));
            graph.links.push_back({points.index_of(point), points.index_of(point.step(way)), line});
            all.push_back(line);
        }
    }
    rules.at_least(1, all, {}).by(techniques::two_at_a_point).when_needed("the loop must go somewhere");
    rules
        .add_shape(
            all, {},
            {SingleLoop{LinkedGraph{std::move(graph)}, lattice, faces.area() + 1, std::move(faces_beside)}})
        .when_broken("the loop would close with other lines left outside it");
}

void loop_visits(Rules& rules, Cell point, Fact fact, const Subject& subject) {
    const Facts lines = lines_at(rules, loop_lattice(rules.board()), point);
    rules.exactly(2, lines, subject)
        .only_if(fact)
        .obvious()
        .by(techniques::two_at_a_point)
        .when_needed("the loop must pass through {}, which has only two ways left")
        .when_broken("the loop would have no way through {}");
    if (fact == always) return;
    rules.at_most(0, lines, subject)
        .only_if(!fact)
        .obvious()
        .by(techniques::two_at_a_point)
        .when_broken("{} would be both on the loop and off it");
}

Fact on_loop(Rules& rules, Cell point) {
    const Lattice lattice = loop_lattice(rules.board());
    Facts no_lines;
    for (const Fact line : lines_at(rules, lattice, point)) no_lines.push_back(!line);
    const Fact visited = !rules.name_for_all_of(std::move(no_lines));
    loop_visits(rules, point, visited, dot_at(lattice, point));
    return visited;
}

} // namespace gridplay::logic
