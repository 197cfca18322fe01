// A choice among pieces, in the search. Other rules say what each piece needs.

#include "search/encodings.hpp"

#include <unordered_map>

namespace gridplay::logic::search {

void encode(const PieceChoice& choice, const Rule& /*rule*/, Network& network) {
    Facts used;
    for (const PieceChoice::Option& option : choice.options) used.push_back(option.is_used);
    network.between(1, 1, used);
    if (choice.marks.empty()) return;

    // Each mark is missing, or else has a piece over it.
    std::unordered_map<int, Facts> over;
    for (const PieceChoice::Option& option : choice.options) {
        for (const Fact need : option.needs) over[need.code].push_back(option.is_used);
    }
    for (const Fact mark : choice.marks) {
        Facts& ways = over[mark.code];
        ways.push_back(!mark);
        network.any_of(ways);
    }
    if (choice.options.empty()) return;
    network.at_most(count_of(choice.options.front().needs), choice.marks);
}

} // namespace gridplay::logic::search
