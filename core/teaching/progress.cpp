#include "core/teaching/progress.hpp"

namespace gridplay::core {

namespace {

std::string practice_key(const Info& puzzle, std::string_view lesson) {
    return concat("practised:", puzzle.id, ':', lesson);
}

} // namespace

int times_practised(const Store& store, const Info& puzzle, std::string_view lesson) {
    return to_number(store.setting(practice_key(puzzle, lesson))).value_or(0);
}

void note_practised(Store& store, const Info& puzzle, std::string_view lesson) {
    store.set(practice_key(puzzle, lesson), concat(times_practised(store, puzzle, lesson) + 1));
}

bool take_offer_to_learn(Store& store, const Info& puzzle) {
    const std::string key = "offered-lessons:" + puzzle.id;
    if (!store.setting(key).empty()) return false;
    store.set(key, "yes");
    return true;
}

} // namespace gridplay::core
