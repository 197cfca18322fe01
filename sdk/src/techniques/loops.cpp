#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

Subject link_subject(const SingleLoop& loop, int index) {
    const Graph::Link& link = loop.graph.links[index];
    const Point from = loop.lattice.position_of(loop.graph.cells[link.from]);
    const Point to = loop.lattice.position_of(loop.graph.cells[link.to]);
    return {"", {from.x, from.y, to.x - from.x, to.y - from.y}};
}

/// The fewest settled links that a walk from one face to the other must cross.
std::vector<Subject> walk_between(const SingleLoop& loop, std::pair<int, int> faces,
                                  const Findings& findings) {
    Lists<LinkedGraph::Exit> exits;
    for (int link = 0; link < loop.faces.count(); ++link) {
        if (findings.is_open(loop.graph.links[link].fact)) continue;
        exits.add(loop.faces[link].first, {link, loop.faces[link].second});
        exits.add(loop.faces[link].second, {link, loop.faces[link].first});
    }
    exits.seal(loop.face_count);
    Array<std::optional<LinkedGraph::Exit>> way_back(loop.face_count);
    Array<int> queue(1, faces.first);
    for (int done = 0; done < queue.count(); ++done) {
        for (const LinkedGraph::Exit& exit : exits[queue[done]]) {
            if (way_back[exit.to] || exit.to == faces.first) continue;
            way_back[exit.to] = {exit.link, queue[done]};
            queue.push_back(exit.to);
        }
    }
    std::vector<Subject> crossed_links;
    for (int face = faces.second; way_back[face]; face = way_back[face]->to)
        crossed_links.push_back(link_subject(loop, way_back[face]->link));
    return crossed_links;
}

/// A face is kept as two items, for its being inside and its being outside.
void compare_faces(const SingleLoop& loop, Findings& findings) {
    constexpr std::size_t most_explained = 16;
    UnionFind sides{2 * loop.face_count};
    for (int link = 0; link < loop.faces.count(); ++link) {
        const Fact line = loop.graph.links[link].fact;
        if (findings.is_open(line)) continue;
        const int differs = findings.is_true(line) ? 1 : 0;
        const auto [first, second] = loop.faces[link];
        sides.join(2 * first, 2 * second + differs);
        sides.join(2 * first + 1, 2 * second + 1 - differs);
    }
    for (int link = 0; link < loop.faces.count(); ++link) {
        const Fact line = loop.graph.links[link].fact;
        const auto [first, second] = loop.faces[link];
        if (!findings.is_open(line)) continue;
        const bool differ = sides.are_joined(2 * first, 2 * second + 1);
        if (!differ && !sides.are_joined(2 * first, 2 * second)) continue;
        Reason reason{loop.lattice.is_of_corners ? techniques::inside_and_outside
                                                 : techniques::even_crossings};
        if (findings.is_for_hint) {
            if (findings.reasons.size() >= most_explained) return;
            reason.also = walk_between(loop, loop.faces[link], findings);
            reason.words =
                loop.lattice.is_of_corners
                    ? concat("follow the marked route from one side of the framed place to the other. You "
                             "cross the loop an ",
                             differ ? "odd number of times: one side is inside, and one outside"
                                    : "even number of times: both sides are inside, or both outside")
                    : concat("the marked ways and the framed one make a border, which the loop must cross an "
                             "even "
                             "number of times. So far the number is ",
                             differ ? "odd" : "even");
        }
        findings.force(differ ? line : !line, std::move(reason));
    }
}

} // namespace

void look_at(const SingleLoop& loop, const Rule& /*rule*/, Findings& findings) {
    const Array<Graph::Link>& links = loop.graph.links;
    UnionFind paths{loop.graph.points.count()};
    std::optional<int> on_a_loop;
    // Which links are drawn is too hard for the processor to guess, so they are listed without a branch.
    Array<int> drawn(links.count());
    int drawn_count = 0;
    for (int index = 0; index < links.count(); ++index) {
        drawn[drawn_count] = index;
        drawn_count += findings.is_true(links[index].fact) ? 1 : 0;
    }
    drawn.keep_first(drawn_count);
    for (const int index : drawn) {
        if (!paths.join(links[index].from, links[index].to)) on_a_loop = links[index].from;
    }
    if (!on_a_loop && findings.wants_only_failures) return;
    const auto lines_joined_to = [&](int point) {
        Array<int> joined = drawn;
        std::erase_if(joined, [&](int index) { return !paths.are_joined(links[index].from, point); });
        return joined;
    };
    const bool has_several_paths = std::any_of(drawn.begin(), drawn.end(), [&](int index) {
        return !paths.are_joined(links[index].from, links[drawn.front()].from);
    });
    if (on_a_loop && has_several_paths) {
        Facts culprits;
        for (const int index : lines_joined_to(*on_a_loop)) culprits.push_back(links[index].fact);
        return findings.fail(culprits);
    }

    for (const Graph::Link& link : links) {
        if (!findings.is_open(link.fact)) continue;
        if (on_a_loop) findings.force(!link.fact, {techniques::closing_too_early.obvious()});
        if (!has_several_paths || !paths.are_joined(link.from, link.to)) continue;
        Reason reason{techniques::closing_too_early,
                      "joining the two ends of the marked line would close a small loop"};
        if (findings.is_for_hint) {
            for (const int index : lines_joined_to(link.from))
                reason.also.push_back(link_subject(loop, index));
        }
        findings.force(!link.fact, std::move(reason));
    }
    if (findings.allows(Difficulty::medium)) compare_faces(loop, findings);
}

void look_at(const NoLoops& no_loops, const Rule& rule, Findings& findings) {
    const LinkedGraph& graph = no_loops.graph;
    const auto is_there = [&](int point) { return findings.is_true(graph.points[point]); };
    UnionFind trees{graph.points.count()};
    for (const Graph::Link& link : graph.links) {
        if (!findings.is_true(link.fact) || !is_there(link.from) || !is_there(link.to)) continue;
        if (trees.are_joined(link.from, link.to))
            return findings.fail({link.fact, graph.points[link.from], graph.points[link.to]});
        trees.join(link.from, link.to);
    }
    const Reason reason{techniques::no_loop, rule.needed_words, rule.subject};
    for (const Graph::Link& link : graph.links) {
        if (findings.is_open(link.fact) && is_there(link.from) && trees.are_joined(link.from, link.to))
            findings.force(!link.fact, reason);
    }
    for (int point = 0; point < graph.points.count(); ++point) {
        if (!findings.is_open(graph.points[point])) continue;
        std::vector<int> touched;
        for (const LinkedGraph::Exit& exit : graph.exits[point]) {
            if (findings.is_true(graph.links[exit.link].fact) && is_there(exit.to))
                touched.push_back(trees.find(exit.to));
        }
        std::sort(touched.begin(), touched.end());
        if (std::adjacent_find(touched.begin(), touched.end()) != touched.end())
            findings.force(!graph.points[point], reason);
    }
}

} // namespace gridplay::logic
